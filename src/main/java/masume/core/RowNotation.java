package masume.core;

import java.util.HashSet;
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

    private boolean isMark(char c) {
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
        var it = new Census(this, line);
        boolean near = Math.abs(it.length - width) <= 1;
        if (it.strangers == 0) {
            return it.length == width || (it.marks > 0 ? !isNumbering(line) : near && it.isEvenlySpaced && !it.hasWord);
        }
        if (it.marks > 0
                && 5 * (it.length - it.strangers) >= 4 * it.length
                && !(it.hasWord && 2 * it.marks < it.length)) {
            return true;
        }
        if (it.hasWord || isPatternName(line)) {
            return false;
        }
        boolean fewKinds = it.kinds <= 2 && it.isEvenlySpaced;
        boolean repeats = it.strangers > it.kinds;
        boolean symbolsAlone = it.marks == 0 && !it.hasStrangeLetter;
        return (it.isSpacedOut && it.length >= 3 && it.marks > 0)
                || (it.length >= 2 && isSign(it.first) && isSign(it.second) && !line.startsWith("**"))
                || (near && fewKinds && (repeats || it.signs >= 2))
                || (it.length == width && (symbolsAlone || (fewKinds && (it.signs > 0 || 3 * it.strangers <= width))));
    }

    /** As "2.". */
    private static boolean isNumbering(String line) {
        return line.length() <= 3 && line.endsWith(".") && TextInput.integer(line.replace(".", "")) > 0;
    }

    /** As "1-2-1". */
    private static boolean isPatternName(String line) {
        List<String> parts = TextInput.split(line, '-');
        boolean numbers = parts.size() > 1;
        for (int i = 0; i < parts.size() - 1; i++) {
            numbers &= TextInput.integer(parts.get(i)) > 0
                    && parts.get(i).length() == 1
                    && !parts.get(i + 1).isEmpty();
        }
        return numbers;
    }

    /** What a line is made of, spaces aside. */
    private static final class Census {
        final boolean isSpacedOut;
        final boolean isEvenlySpaced;
        int length;
        int marks;
        int signs;
        int strangers;
        int kinds;
        char first;
        char second;
        boolean hasStrangeLetter;

        /** A capital and then a small letter, or two different Japanese characters. No row has those. */
        boolean hasWord;

        Census(RowNotation notation, String line) {
            List<String> words = TextInput.words(line);
            var seen = new HashSet<Integer>();
            for (String word : words) {
                hasWord |= word.length() > 1 && isIn(word.charAt(0), 'A', 'Z') && isIn(word.charAt(1), 'a', 'z');
                for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
                    char c = word.charAt(i);
                    first = length == 0 ? c : first;
                    second = length++ == 1 ? c : second;
                    marks += notation.isMark(c) ? 1 : 0;
                    signs += notation.isSign(c) ? 1 : 0;
                    if (!notation.isCell(c)) {
                        strangers++;
                        seen.add(word.codePointAt(i));
                        hasStrangeLetter |= isIn(TextInput.fold(c), 'a', 'z') || isJapanese(c);
                        hasWord |= i > 0 && isJapanese(c) && isJapanese(word.charAt(i - 1)) && c != word.charAt(i - 1);
                    }
                }
            }
            kinds = seen.size();
            isSpacedOut = words.size() == length;
            isEvenlySpaced = isSpacedOut || words.size() == 1;
        }

        private static boolean isJapanese(char c) {
            return isIn(c, 'ぁ', '龠') && c != '・';
        }

        private static boolean isIn(char c, char from, char to) {
            return c >= from && c <= to;
        }
    }
}
