package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.core.SourceLine;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A fumen as it stands in a text: bare, in a link, in a sentence or in a command line, and perhaps wrapped over lines.
 *
 * @param digits all that could be its digits. A word that follows it is made of those too
 * @param wordStarts the places in the digits at which something as short as a word comes after a space
 * @param line the one on which it begins
 * @param settings a drill's own lines beside it
 */
record PastedFumen(int version, String digits, List<Integer> wordStarts, SourceLine line, List<SourceLine> settings) {
    /** Six times the longest that people are known to post. */
    static final int MOST_CHARACTERS = 200_000;

    private static final int LONGEST_WORD = 20;

    /** Chats put these into long words, so that those can be wrapped. Fumen's own editor uses a question mark. */
    private static final String BREAKS = "?\u200b\u00ad\u2060";

    /** Null if the text has none. */
    static @Nullable PastedFumen in(String text) {
        if (text.indexOf('@') < 0 && text.indexOf('＠') < 0 && text.indexOf('%') < 0 && text.indexOf('％') < 0) {
            return null;
        }
        var after = new StringBuilder();
        var settings = new ArrayList<SourceLine>();
        SourceLine first = null;
        int version = 0;
        List<SourceLine> lines = SourceLine.of(text, MOST_CHARACTERS);
        // A page's comment may name a fumen.
        if (PagesText.isIn(lines)) {
            return null;
        }
        for (SourceLine line : lines) {
            String plain = withoutEscapes(line.text());
            int start = first == null && !line.key().equals("title") ? startOfDigits(plain) : -1;
            if (start >= 0) {
                first = line;
                version = TextInput.integer(plain.substring(start - 4, start - 1));
                after.append(plain.substring(start));
            } else if (DrillText.isSetting(line)) {
                settings.add(line);
            } else if (first != null) {
                after.append(' ').append(plain);
            }
        }
        return first == null ? null : of(version, after.toString(), first, settings);
    }

    private static PastedFumen of(int version, String after, SourceLine line, List<SourceLine> settings) {
        var digits = new StringBuilder();
        var wordStarts = new ArrayList<Integer>();
        for (String part : TextInput.words(after)) {
            int start = digits.length();
            int end = 0;
            for (;
                    end < part.length()
                            && (FumenCodes.valueOf(part.charAt(end)) >= 0 || BREAKS.indexOf(part.charAt(end)) >= 0);
                    end++) {
                if (BREAKS.indexOf(part.charAt(end)) < 0) {
                    digits.append(part.charAt(end));
                }
            }
            if (start > 0 && digits.length() - start <= LONGEST_WORD) {
                wordStarts.add(start);
            }
            if (end < part.length()) {
                break;
            }
        }
        return new PastedFumen(version, digits.toString(), wordStarts, line, settings);
    }

    /** Narrow, and without the escapes that a link may have. */
    private static String withoutEscapes(String text) {
        String plain = TextInput.narrow(text);
        for (String escape : TextInput.words(plain.indexOf('%') < 0 ? "" : "@%40 ?%3F ?%3f +%2B +%2b /%2F /%2f")) {
            plain = plain.replace(escape.substring(1), escape.substring(0, 1));
        }
        return plain;
    }

    /** Negative if the line has no letter, version and at sign. */
    private static int startOfDigits(String plain) {
        for (int at = plain.indexOf('@', 4); at >= 0; at = plain.indexOf('@', at + 1)) {
            if (TextInput.integer(plain.substring(at - 3, at)) >= 100
                    && "vmd".indexOf(TextInput.fold(plain.charAt(at - 4))) >= 0) {
                return at + 1;
            }
        }
        return -1;
    }
}
