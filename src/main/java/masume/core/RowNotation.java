package masume.core;

import java.util.List;

/**
 * How one kind of typed diagram writes its cells. Every reader of such rows tells them from words by this one rule.
 *
 * @param marks the cells that stand in no word, such as dots, in lower case
 * @param letters the cells that are letters, and could spell a title
 * @param spellings other ways to write cells, each followed by the cells that it stands for
 */
public record RowNotation(String marks, String letters, List<String> spellings) {
    /** What blog engines, Markdown and chats make of any diagram. */
    private static final String USUAL_SPELLINGS = "… ... × x \\* * \\_ _ \\# #"
            + " :zero: 0 :one: 1 :two: 2 :three: 3 :four: 4 :five: 5 :six: 6 :seven: 7 :eight: 8";

    /** Quotes, code marks, a byte order mark, the end of a DOS file, and what turns a digit into a key cap. */
    private static final String DECORATION = "\"`\ufeff\u001a\ufe0f\u20e3";

    /** The spellings have spaces between them. */
    public static RowNotation of(String marks, String letters, String spellings) {
        return new RowNotation(marks, letters, TextInput.words(USUAL_SPELLINGS + " " + spellings));
    }

    /** With narrow characters, each cell in its plain spelling, and no decoration. */
    public String spelledOut(String typed) {
        String line = TextInput.narrow(typed);
        var plain = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            int spelling = c == ':' || c == '\\' || c > '~' ? spellingAt(line, at) : -1;
            if (spelling >= 0) {
                plain.append(spellings.get(spelling + 1));
                at += spellings.get(spelling).length() - 1;
            } else if (DECORATION.indexOf(c) < 0) {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    private int spellingAt(String line, int at) {
        for (int i = 0; i < spellings.size(); i += 2) {
            if (line.startsWith(spellings.get(i), at)) {
                return i;
            }
        }
        return -1;
    }

    boolean isCell(char c) {
        return isMark(c) || letters.indexOf(TextInput.fold(c)) >= 0;
    }

    boolean isMark(char c) {
        return marks.indexOf(TextInput.fold(c)) >= 0;
    }

    /** A mark that is no digit. Words have numbers too, but few of these. */
    boolean isSign(char c) {
        return isMark(c) && (c < '0' || c > '9');
    }

    /**
     * Given a line that is {@linkplain #spelledOut spelled out}, and the width of the rows beside it. A row with a slip
     * in it, or one in other symbols, must not pass for a title: the diagram would be another without it.
     */
    public boolean couldBeRow(String line, int width) {
        return new LineCensus(this, line).couldBeRow(width);
    }
}
