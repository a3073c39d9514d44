package masume.core;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a typed line is made of, spaces aside, and whether that makes it a row. A stranger is a character that is no cell. */
final class LineCensus {
    private final String line;
    private final int words;
    private final boolean isSpacedOut;
    private final boolean isEvenlySpaced;
    private final Set<Integer> kindsOfStrangers = new HashSet<>();
    private int length;
    private int marks;
    private int signs;
    private int leadingSigns;
    private int strangers;
    private boolean hasStrangeLetter;

    /** A capital and then a small letter, or two different Japanese characters. No row has those. */
    private boolean hasWord;

    LineCensus(RowNotation notation, String line) {
        this.line = line;
        List<String> parts = TextInput.words(line);
        words = parts.size();
        for (String word : parts) {
            hasWord |= word.length() > 1 && isIn(word.charAt(0), 'A', 'Z') && isIn(word.charAt(1), 'a', 'z');
            for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
                count(notation, word, i);
            }
        }
        isSpacedOut = words == length;
        isEvenlySpaced = isSpacedOut || words == 1;
    }

    private void count(RowNotation notation, String word, int index) {
        char c = word.charAt(index);
        leadingSigns += leadingSigns == length++ && notation.isSign(c) ? 1 : 0;
        marks += notation.isMark(c) ? 1 : 0;
        signs += notation.isSign(c) && !isIn(TextInput.fold(c), 'a', 'z') ? 1 : 0;
        if (!notation.isCell(c)) {
            strangers++;
            kindsOfStrangers.add(word.codePointAt(index));
            hasStrangeLetter |= isIn(TextInput.fold(c), 'a', 'z') || isJapanese(c);
            hasWord |= index > 0 && isJapanese(c) && isJapanese(word.charAt(index - 1)) && c != word.charAt(index - 1);
        }
    }

    boolean couldBeRow(int width) {
        if (strangers == 0) {
            return length == width || (marks > 0 ? !isNumbering() : isRowOfLetters(width));
        }
        return isNearlyAllCells(width)
                || (!hasWord
                        && !isNumbering()
                        && !isPatternName()
                        && (isLaidOutAsRow(width) || isInOtherSymbols(width)));
    }

    /** Among spaced rows, one that is not spaced is a row only if it has their width, and little else is wrong with it. */
    boolean couldBeRowAmongSpacedOnes(int width) {
        if (strangers == 0 || isSpacedLikeRow()) {
            return couldBeRow(width);
        }
        return length == width && 3 * strangers <= width && !isNumbering();
    }

    /** As "?? 1 y". */
    private boolean isSpacedLikeRow() {
        return 2 * words > length;
    }

    /** Letters alone may spell a title, as TSS does. Wide gaps among them are empty cells. */
    private boolean isRowOfLetters(int width) {
        return !hasWord && ((isNear(width) && isEvenlySpaced) || line.contains("  "));
    }

    private boolean isNear(int width) {
        return Math.abs(length - width) <= 1;
    }

    private boolean isNearlyAllCells(int width) {
        return marks > 0
                && (signs > 0 || isNear(width))
                && 5 * strangers <= length
                && (!hasWord || 2 * marks >= length);
    }

    /** As "? y 1" or "..y". Two stars begin bold words, and three dots may begin a sentence. */
    private boolean isLaidOutAsRow(int width) {
        return (isSpacedOut && length >= 3 && (marks > 0 || length == width))
                || (leadingSigns >= 2
                        && !line.startsWith("**")
                        && !(line.startsWith("...") && kindsOfStrangers.size() > 2));
    }

    /** As "uu11". Words have many kinds of letters, and a row only one or two of another notation's. */
    private boolean isInOtherSymbols(int width) {
        boolean fewKinds = kindsOfStrangers.size() <= 2 && isEvenlySpaced;
        boolean repeats = strangers > kindsOfStrangers.size();
        if (length != width) {
            return isNear(width) && fewKinds && (signs >= 2 || (repeats && marks + strangers == length));
        }
        return (marks == 0 && !hasStrangeLetter) || (fewKinds && (repeats || signs > 0 || 3 * strangers <= width));
    }

    /** As "2." or "Q2.". */
    private boolean isNumbering() {
        return line.length() <= 3
                && line.length() > 1
                && line.endsWith(".")
                && line.indexOf('.') == line.length() - 1
                && signs == 1
                && isIn(line.charAt(line.length() - 2), '1', '9');
    }

    /** As "1-2-1". */
    private boolean isPatternName() {
        List<String> parts = TextInput.split(line, '-');
        boolean numbers = parts.size() > 1;
        for (int i = 0; i < parts.size() - 1; i++) {
            numbers &= TextInput.integer(parts.get(i)) > 0
                    && parts.get(i).length() == 1
                    && !parts.get(i + 1).isEmpty();
        }
        return numbers;
    }

    private static boolean isJapanese(char c) {
        return isIn(c, 'ぁ', '龠') && c != '・';
    }

    private static boolean isIn(char c, char from, char to) {
        return c >= from && c <= to;
    }
}
