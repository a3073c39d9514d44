package masume.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of what an author has typed: a puzzle, a drill or a film. Its number counts every line, from 1. */
public record SourceLine(int number, String text) {
    private static final int VERSION = 1;
    private static final int LONGEST_QUOTE = 24;

    /** The lines that say something, trimmed. A code fence around them and the line {@code version: 1} are left out. */
    public static List<SourceLine> of(String source, int mostCharacters) {
        if (source.length() > mostCharacters) {
            throw new Refusal("source.too-long", mostCharacters);
        }
        var lines = new ArrayList<SourceLine>();
        int number = 0;
        for (String text : TextInput.lines(source)) {
            var line = new SourceLine(++number, TextInput.trim(text));
            if (line.key().equals("version")) {
                line.checkVersion();
            } else if (!line.text.isEmpty()) {
                lines.add(line);
            }
        }
        dropFence(lines);
        return lines;
    }

    private void checkVersion() {
        if (integer(1, Integer.MAX_VALUE) > VERSION) {
            throw refusal("source.newer");
        }
    }

    /** Tildes may be a film's waves, so they count only as a pair. */
    private static void dropFence(List<SourceLine> lines) {
        int last = lines.size() - 1;
        boolean tildes =
                last > 1 && lines.get(0).begins("~~~") && lines.get(last).says("~~~");
        if (tildes || (last >= 0 && lines.get(last).begins("```"))) {
            lines.remove(last);
        }
        if (tildes || (!lines.isEmpty() && lines.get(0).begins("```"))) {
            lines.remove(0);
        }
    }

    private boolean begins(String start) {
        return TextInput.fold(text).startsWith(start);
    }

    private boolean says(String whole) {
        return TextInput.fold(text).equals(whole);
    }

    /** It cannot be taken for a setting or a fence. */
    public boolean isPlain() {
        return colon() < 0 && !begins("```") && !begins("~~~");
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
        return TextInput.fold(text).indexOf(':');
    }

    public int integer(int least, int most) {
        int value = TextInput.integer(value());
        if (value < least || value > most) {
            throw refusal("source.number", quote(value()), least, most);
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

    /** Short enough for a message. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    public static String quote(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        return text.substring(0, longest - (Character.isLowSurrogate(text.charAt(longest)) ? 1 : 0)) + "…";
    }
}
