package masume.page.address;

import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** Links that hold an author's text. */
public final class Links {
    /** Nine characters for each of the longest text's, which is what Japanese takes. */
    private static final int LONGEST_ENCODED = 300_000;

    private Links() {}

    /** As {@code name=text}. Half an emoji cannot be encoded, and a bracket would end a link in Markdown. */
    public static String fragment(Urls urls, String name, String text) {
        return name + "="
                + urls.encode(TextInput.wellFormed(text)).replace("(", "%28").replace(")", "%29");
    }

    /** What follows {@code #name=}, still encoded, or null. */
    public static @Nullable String encodedIn(String fragment, String name) {
        if (fragment.length() > LONGEST_ENCODED) {
            throw new Refusal("site.long-link", LONGEST_ENCODED);
        }
        for (String part : TextInput.split(fragment.substring(Math.min(1, fragment.length())), '&')) {
            int equals = part.indexOf('=');
            if (equals > 0 && TextInput.keyword(part.substring(0, equals)).equals(name)) {
                return part.substring(equals + 1);
            }
        }
        return null;
    }

    /** The same, decoded. Many encoders write a space as {@code +}. */
    public static @Nullable String textIn(Urls urls, String fragment, String name) {
        String encoded = encodedIn(fragment, name);
        return encoded == null ? null : urls.decode(encoded.replace('+', ' '));
    }

    /** Refuses a fragment that has been cut off inside an escape or a character. */
    public static void checkWhole(Urls urls, String fragment) {
        Refusal.checkIntact(fragment.lastIndexOf('%') < Math.max(0, fragment.length() - 2));
        Refusal.checkIntact(!urls.decode(fragment).endsWith("\ufffd"));
    }

    /** With its hash sign, or empty. */
    public static String fragmentOf(String link) {
        return link.contains("#") ? link.substring(link.indexOf('#')) : "";
    }

    /** If a pasted text is one link, whose fragment has one of these names: that, without its hash sign. Otherwise null. */
    public static @Nullable String fragmentIn(String pasted, String names) {
        String link = TextInput.trim(pasted);
        for (String name : TextInput.words(names)) {
            int hash = link.indexOf("#" + name + "=");
            if (hash >= 0 && TextInput.words(link).size() == 1) {
                return link.substring(hash + 1);
            }
        }
        return null;
    }

    /** Another page of the site, in full. One that is opened from files needs the file's name. */
    public static String toPage(Address address, String folder) {
        return address.resolve("../" + folder + (address.page().endsWith(".html") ? "/index.html" : "/"));
    }
}
