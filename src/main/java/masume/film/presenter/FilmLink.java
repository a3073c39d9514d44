package masume.film.presenter;

import static java.util.Objects.requireNonNull;

import masume.core.TextInput;
import masume.film.script.PackedScript;
import masume.page.address.Address;
import masume.page.address.Links;

/** The two fragments that hold a script: {@code #script=} as it was typed, and {@code #film=} packed. */
final class FilmLink {
    private FilmLink() {}

    static String fragmentOf(String script) {
        return "#film=" + PackedScript.pack(script);
    }

    static boolean isOne(String fragment) {
        String start = TextInput.fold(fragment.substring(0, Math.min(fragment.length(), "#script=".length())));
        return start.equals("#script=") || start.startsWith("#film=");
    }

    /** The fragment must be one of the two. */
    static String scriptIn(Address address, String fragment) {
        String packed = Links.encodedIn(fragment, "film");
        return packed != null ? PackedScript.unpack(packed) : requireNonNull(Links.textIn(address, fragment, "script"));
    }
}
