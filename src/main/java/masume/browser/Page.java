package masume.browser;

import masume.core.Parameters;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;

/** The contract that every page keeps: its parameters, its state and its start-up. */
public final class Page {
    private static final Parameters PARAMETERS =
            new Parameters(Location.current().getSearch(), Notices::refuse);

    private static String state = "";

    private Page() {}

    /** Sets up what all pages share, then the page itself. The loader marks it as ready when this returns. */
    public static void start(Runnable page) {
        // The loader has acted on these already. Reading them here reports the bad ones.
        PARAMETERS.keyword("lang", "ja", "en");
        PARAMETERS.keyword("engine", "js", "wasm");
        boolean embedded = PARAMETERS.isOn("embed");
        Texts.start();

        Host.start();
        page.run();
        if (!embedded && !Host.isFramed()) {
            Updates.start();
        }
    }

    public static Parameters parameters() {
        return PARAMETERS;
    }

    /** The seed that {@code ?seed=} asks for, if it does. */
    public static @Nullable String seedText() {
        String seed = PARAMETERS.text("seed");
        return seed == null || seed.isEmpty() ? null : TextInput.keyword(seed);
    }

    public static void setState(String next) {
        if (!next.equals(state)) {
            state = next;
            Dom.document().getBody().setAttribute("data-state", next);
        }
    }

    /** The page's URL, without query and fragment. */
    @JSBody(script = "return location.href.split(/[?#]/)[0];")
    public static native String address();

    /** What follows {@code #name=} in the URL. Shared games travel there, because no server sees it. */
    public static @Nullable String fragment(String name) {
        String hash = Location.current().getHash();
        return new Parameters(hash.isEmpty() ? "" : hash.substring(1), Notices::refuse).text(name);
    }

    public static void dropFragment() {
        if (!Location.current().getHash().isEmpty()) {
            replaceAddress(address() + Location.current().getSearch());
        }
    }

    /** Keeps the URL true when the player chooses otherwise than it says, so that a reload does not undo that. */
    public static void replaceParameters(String query, String... names) {
        String rest = new Parameters(Location.current().getSearch(), Notices::refuse).without(names);
        String all = rest + (rest.isEmpty() || query.isEmpty() ? "" : "&") + query;
        replaceAddress(address() + (all.isEmpty() ? "" : "?") + all);
    }

    /** Sandboxed frames and browsers at their navigation cap throw here, and the page can do without. */
    @JSBody(params = "url", script = "try { history.replaceState(null, '', url); } catch (refused) {}")
    private static native void replaceAddress(String url);

    /** Both are asked because HtmlUnit matches every query that it does not know. */
    public static boolean prefersReducedMotion() {
        return matches("(prefers-reduced-motion: reduce)") && !matches("(prefers-reduced-motion: no-preference)");
    }

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    private static native boolean matches(String query);
}
