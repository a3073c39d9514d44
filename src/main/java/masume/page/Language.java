package masume.page;

import java.util.function.Consumer;

/** The page's language. {@code ?lang=} beats the saved choice, until the player chooses. */
public final class Language {
    private final Setting<String> setting;

    /**
     * The loader has picked the first language by the same rule, before the first paint. The links to the site's other pages
     * are given the query that carries {@code ?lang=} on.
     */
    public Language(Environment page, String first, Consumer<String> view, Consumer<String> links) {
        setting = page.settings().keyword("lang", first, "ja", "en");
        String linked = page.parameters().keyword("lang", "ja", "en");
        if (linked != null) {
            setting.override(linked);
            links.accept("?lang=" + linked);
        }
        setting.onChoice(() -> {
            page.parameters().drop("lang");
            links.accept("");
        });
        setting.onChange(() -> view.accept(setting.get()));
        view.accept(setting.get());
    }

    public void switchOver() {
        setting.choose(setting.get().equals("ja") ? "en" : "ja");
    }
}
