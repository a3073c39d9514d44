package masume.mines.presenter;

import masume.page.Environment;
import masume.page.storage.Setting;

/** The skin, the size of the cells, and whether an ending covers the page. */
public final class TableStyle {
    private static final String FOLLOWING = "auto";

    private final Setting<String> skin;

    TableStyle(Environment page, MinesView view) {
        skin = page.settings().keyword("mines.skin", FOLLOWING, FOLLOWING, "night", "paper");
        Setting<Boolean> large = page.settings().flag("mines.large", false);
        Setting<Boolean> quiet = page.settings().flag("mines.quiet-ending", false);
        // Its checkbox unfolds them by itself.
        page.settings().flag("mines.statistics", false);
        String linked = page.parameters().keyword("skin", "night", "paper");
        if (linked != null) {
            skin.override(linked);
        }
        Runnable show = () -> view.useStyle(
                skin.get().equals(FOLLOWING) ? null : skin.get().equals("night") ? "dark" : "light",
                large.get(),
                quiet.get());
        skin.onChoice(() -> page.parameters().drop("skin"));
        skin.onChange(show);
        large.onChange(show);
        quiet.onChange(show);
        show.run();
    }

    /** The player has used the site's switch, which a chosen skin would make useless here. */
    public void followTheme() {
        skin.choose(FOLLOWING);
    }
}
