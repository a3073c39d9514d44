package masume.film.presenter;

import static java.util.Objects.requireNonNull;

import masume.core.TextInput;
import masume.film.script.PackedScript;
import masume.page.address.Links;
import masume.page.address.Urls;

/** The two fragments that hold a script: {@code #script=} as it was typed, and {@code #film=} packed. */
public final class FilmLink {
    private FilmLink() {}

    static String fragmentOf(String script) {
        return "#film=" + PackedScript.pack(script);
    }

    public static boolean isOne(String fragment) {
        String start = TextInput.fold(fragment.substring(0, Math.min(fragment.length(), "#script=".length())));
        return start.equals("#script=") || start.startsWith("#film=");
    }

    /** The fragment must be one of the two. */
    public static String scriptIn(Urls urls, String fragment) {
        String packed = Links.encodedIn(fragment, "film");
        return packed != null ? PackedScript.unpack(packed) : requireNonNull(Links.textIn(urls, fragment, "script"));
    }
}
