package masume.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of what an author has typed: a puzzle, a drill or a film. Its number counts every line, from 1. */
public record SourceLine(int number, String text) {
    private static final int VERSION = 1;
    private static final String FENCE = "```";

    /** The lines that say something, trimmed. Code fences, the marks of a quotation and the line {@code version: 1} are left out. */
    public static List<SourceLine> of(String source, int mostCharacters) {
        if (source.length() > mostCharacters) {
            throw new Refusal("source.too-long", mostCharacters);
        }
        var lines = new ArrayList<SourceLine>();
        int number = 0;
        List<String> typed = TextInput.lines(source);
        int quoted = 0;
        for (String text : typed) {
            quoted += TextInput.trim(text).startsWith(">") ? 1 : 0;
        }
        for (String text : typed) {
            var line = new SourceLine(++number, withoutMarks(TextInput.trim(text), quoted > 1));
            if (line.key().equals("version")) {
                line.checkVersion();
            } else if (!line.text.isEmpty()) {
                lines.add(line);
            }
        }
        dropTildes(lines);
        return lines;
    }

    private void checkVersion() {
        if (integer(1, Integer.MAX_VALUE) > VERSION) {
            throw refusal("source.newer");
        }
    }

    /** In a chat, a fence may share its line with the first row or the last. */
    private static String withoutMarks(String typed, boolean quoted) {
        String text = quoted && typed.startsWith(">") ? TextInput.trim(typed.substring(1)) : typed;
        if (TextInput.fold(TextInput.quote(text)).startsWith(FENCE)) {
            text = TextInput.trim(text.substring(FENCE.length()));
            if (text.isEmpty() || namesLanguage(TextInput.words(text).get(0))) {
                return "";
            }
        }
        boolean closes = text.endsWith(FENCE) && !text.endsWith(": " + FENCE);
        return TextInput.trim(closes ? text.substring(0, text.length() - FENCE.length()) : text);
    }

    private static boolean namesLanguage(String word) {
        for (char c : TextInput.narrow(word).toCharArray()) {
            if ((c < 'a' || c > 'z') && "-`{}".indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Tildes may be a film's waves, so they are a fence only as a pair. */
    private static void dropTildes(List<SourceLine> lines) {
        int last = lines.size() - 1;
        if (last > 1
                && TextInput.fold(lines.get(0).text).startsWith("~~~")
                && TextInput.fold(lines.get(last).text).equals("~~~")) {
            lines.remove(last);
            lines.remove(0);
        }
    }

    /** The setting that this line was probably meant to be, as in "qeue: T" or "mines 3"; or null. Spaces part the keys. */
    public @Nullable String slipFor(String keys) {
        List<String> words = TextInput.words(TextInput.fold(text));
        for (String key : TextInput.words(keys)) {
            if (colon() < 0 ? words.size() == 2 && words.get(0).equals(key) : isOneSlipFrom(key(), key)) {
                return key;
            }
        }
        return null;
    }

    /** Words that are no setting are an author's own, and a slip must not turn into those. The first key is that of the words. */
    public void refuseSlip(String keys) {
        String meant = slipFor(keys);
        if (meant != null) {
            throw refusal("source.slip", meant, TextInput.words(keys).get(0));
        }
    }

    /** After the first letter, one more, less or other, or two that have changed places. */
    private static boolean isOneSlipFrom(String typed, String key) {
        int same = 0;
        while (same < Math.min(typed.length(), key.length()) && typed.charAt(same) == key.charAt(same)) {
            same++;
        }
        String rest = typed.substring(same) + "  ";
        String wanted = key.substring(same) + "  ";
        return same > 0
                && (rest.substring(1).equals(wanted)
                        || rest.equals(wanted.substring(1))
                        || rest.substring(1).equals(wanted.substring(1))
                        || rest.equals("" + wanted.charAt(1) + wanted.charAt(0) + wanted.substring(2)));
    }

    /** What stands before the first colon, as a keyword. Empty if there is no colon. */
    public String key() {
        return TextInput.keyword(text.substring(0, Math.max(0, colon())));
    }

    /** It begins with one word in ASCII and a colon. */
    public boolean isSetting() {
        boolean word = !key().isEmpty();
        for (char c : key().toCharArray()) {
            word &= c >= 'a' && c <= 'z';
        }
        return word;
    }

    /** What follows that colon, as it was typed. */
    public String value() {
        return TextInput.trim(text.substring(colon() + 1));
    }

    private int colon() {
        int narrow = text.indexOf(':');
        int wide = text.indexOf('：');
        return narrow < 0 || (wide >= 0 && wide < narrow) ? wide : narrow;
    }

    public int integer(int least, int most) {
        int value = TextInput.integer(value());
        if (value < least || value > most) {
            throw refusal("source.number", TextInput.quote(value()), least, most);
        }
        return value;
    }

    /** The text is given the line's number, and then these. */
    public Refusal refusal(String key, Object... arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = number;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return new Refusal(key, all);
    }
}
