package masume.room;

import masume.core.Rng;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * A guest's browser.
 *
 * @param secret random, and different in each room. Only the host is told it
 * @param name empty if they gave none
 */
public record Person(String secret, String name) {
    private static final int LONGEST_NAME = 40;

    public Person {
        name = cleanName(name);
    }

    /** Whatever was typed or sent, as a name that can be shown. */
    public static String cleanName(String typed) {
        var name = new StringBuilder();
        String text = TextInput.trim(typed);
        for (int i = 0; i < text.length() && name.codePointCount(0, name.length()) < LONGEST_NAME; ) {
            String character = TextInput.characterAt(text, i);
            name.append(TextInput.isPrintable(character.charAt(0)) ? character : "");
            i += character.length();
        }
        return TextInput.trim(name.toString());
    }

    /** In a sentence, with the key of the words for someone who has none. */
    public static Message nameOr(String name, String nameless) {
        return name.isEmpty() ? Message.of(nameless) : Message.of("site.as-typed", name);
    }

    /** What an offer says of who makes it. Other guests can read an offer, and this is too short to give the secret away. */
    String tag() {
        return "" + Rng.seedOf(secret);
    }

    public boolean is(@Nullable Person other) {
        return other != null && secret.equals(other.secret);
    }
}
