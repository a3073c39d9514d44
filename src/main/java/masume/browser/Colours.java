package masume.browser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.page.Appearance;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The theme that {@code <html>} names, and the colours that the style sheets give it. */
public final class Colours {
    private static final HTMLElement HTML = Dom.document().getDocumentElement();
    private static final String DARK = "(prefers-color-scheme: dark)";
    private static final List<Runnable> LISTENERS = new ArrayList<>();

    private static final Map<String, String> KNOWN = new HashMap<>();

    private static String ofSite = Appearance.SYSTEM;
    private static @Nullable String ofPage;

    private Colours() {}

    /** A custom property's value, by its name without the dashes. Asking the browser is slow, so that is done once for each theme. */
    public static String get(String name) {
        return KNOWN.computeIfAbsent(name, Colours::ask);
    }

    @JSBody(params = "name", script = "return getComputedStyle(document.body).getPropertyValue('--' + name) || 'gray';")
    private static native String ask(String name);

    public static void onChange(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static String theme() {
        return HTML.getAttribute("data-theme");
    }

    /** A theme for this page alone, or null for the site's. */
    public static void insistOn(@Nullable String theme) {
        ofPage = theme;
        apply();
    }

    static String systemTheme() {
        return Page.matches(DARK) ? "dark" : "light";
    }

    static void followSystem() {
        onMediaChange(DARK, Colours::apply);
    }

    static void use(String theme) {
        ofSite = theme;
        apply();
    }

    private static void apply() {
        String theme = ofPage != null ? ofPage : ofSite.equals(Appearance.SYSTEM) ? systemTheme() : ofSite;
        if (!theme.equals(theme())) {
            HTML.setAttribute("data-theme", theme);
            KNOWN.clear();
            for (Runnable listener : LISTENERS) {
                listener.run();
            }
        }
    }

    @JSBody(
            params = {"query", "listener"},
            script = "matchMedia(query).addListener(listener);")
    private static native void onMediaChange(String query, Callback listener);
}
