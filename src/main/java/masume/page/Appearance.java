package masume.page;

import static java.util.Objects.requireNonNullElse;

import masume.core.TextInput;
import masume.page.address.Parameters;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The page's language, theme and accent. A parameter beats the saved choice, and the site's links carry it on, until the
 * player chooses. The loader has applied the same rules before the first paint.
 */
public final class Appearance {
    public static final String SYSTEM = "system";

    public interface View {
        void useLanguage(String language);

        /** Light, dark or {@link #SYSTEM}. */
        void useTheme(String theme);

        /** For the links to the site's other pages: nothing, or pairs that each begin with an ampersand. */
        void carryOn(String parameters);
    }

    private final Parameters parameters;
    private final Setting<String> language;
    private final Setting<String> theme;
    private final View view;

    public Appearance(Environment page, String firstLanguage, View view) {
        this.view = view;
        parameters = page.parameters();
        language = page.settings().keyword("lang", firstLanguage, "ja", "en");
        theme = page.settings().keyword("theme", SYSTEM, "light", "dark", SYSTEM);
        follow(language, parameters.keyword("lang", "ja", "en"));
        follow(theme, parameters.keyword("theme", "light", "dark"));
        if (parameters.has("accent") && accent() == null) {
            parameters.complain("parameter.colour", "accent", "", "");
        }
        show();
    }

    public void switchLanguage() {
        language.choose(language.get().equals("ja") ? "en" : "ja");
        show();
    }

    /** Switching back to what the system has is the way to follow it again. */
    public void switchTheme(String inSight, String ofSystem) {
        String other = inSight.equals("dark") ? "light" : "dark";
        theme.choose(other.equals(ofSystem) ? SYSTEM : other);
        show();
    }

    private void follow(Setting<String> setting, @Nullable String linked) {
        if (linked != null) {
            setting.override(linked);
        }
        setting.onChoice(() -> parameters.drop(setting.name()));
        setting.onChange(this::show);
    }

    private @Nullable String accent() {
        String digits = TextInput.colour(requireNonNullElse(parameters.text("accent"), ""));
        return digits.isEmpty() ? null : digits;
    }

    private void show() {
        view.useLanguage(language.get());
        view.useTheme(theme.get());
        view.carryOn(pair("lang", parameters.keyword("lang", "ja", "en"))
                + pair("theme", parameters.keyword("theme", "light", "dark"))
                + pair("accent", accent()));
    }

    private static String pair(String name, @Nullable String value) {
        return value == null ? "" : "&" + name + "=" + value;
    }
}
