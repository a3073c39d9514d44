package masume.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads text as people type it. It uses no regex, which would add 50 KB to every page. */
public final class TextInput {
    /** What {@link #integer} gives for anything that is not a whole number. It is outside every allowed range. */
    public static final int NOT_A_NUMBER = Integer.MIN_VALUE;

    private static final int LONGEST_QUOTE = 24;
    private static final int FULL_WIDTH_OFFSET = '！' - '!';
    private static final char IDEOGRAPHIC_SPACE = 0x3000;
    private static final char NO_BREAK_SPACE = 0xa0;
    private static final char BYTE_ORDER_MARK = 0xfeff;

    private TextInput() {}

    /** The text trimmed, in lower case, with full-width forms made narrow. */
    public static String keyword(String text) {
        return trim(fold(text));
    }

    /** In lower case, with full-width forms made narrow. */
    public static String fold(String text) {
        var folded = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            folded.append(fold(text.charAt(i)));
        }
        return folded.toString();
    }

    public static char fold(char typed) {
        char c = narrow(typed);
        return c >= 'A' && c <= 'Z' ? (char) (c + 'a' - 'A') : c == '−' ? '-' : c;
    }

    /** For where letter case counts. */
    public static String narrow(String text) {
        var narrow = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            narrow.append(narrow(text.charAt(i)));
        }
        return narrow.toString();
    }

    private static char narrow(char c) {
        return c >= '！' && c <= '～' ? (char) (c - FULL_WIDTH_OFFSET) : c;
    }

    /** How a constant is spelled in URLs, markup and text keys. */
    public static String keyword(Enum<?> constant) {
        return keyword(constant.name()).replace('_', '-');
    }

    public static <E extends Enum<E>> @Nullable E constant(String text, E[] choices) {
        String wanted = keyword(text);
        for (E choice : choices) {
            if (keyword(choice).equals(wanted)) {
                return choice;
            }
        }
        return null;
    }

    public static boolean isSpace(char c) {
        return c <= ' ' || c == IDEOGRAPHIC_SPACE || c == NO_BREAK_SPACE || c == BYTE_ORDER_MARK;
    }

    /** Control characters would break a message or a log line, and direction overrides would garble what follows. */
    public static boolean isPrintable(char c) {
        return !(c < ' ' || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069));
    }

    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static int integer(String text) {
        String digits = keyword(text);
        boolean negative = digits.startsWith("-");
        int start = negative || digits.startsWith("+") ? 1 : 0;
        int value = 0;
        for (int i = start; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            if (digit < 0 || digit > 9 || value > (Integer.MAX_VALUE - digit) / 10) {
                return NOT_A_NUMBER;
            }
            value = value * 10 + digit;
        }
        return start == digits.length() ? NOT_A_NUMBER : negative ? -value : value;
    }

    /** Exactly so many whole numbers between commas, as a setting stores them. Anything else is refused as damaged. */
    public static int[] integers(String text, int count) {
        List<String> fields = split(text, ',');
        Refusal.checkIntact(fields.size() == count);
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = integer(fields.get(i));
            Refusal.checkIntact(numbers[i] != NOT_A_NUMBER);
        }
        return numbers;
    }

    /** A decimal such as {@code 12.5} in thousandths. Further digits are dropped. */
    public static int thousandths(String text) {
        String number = keyword(text);
        int dot = number.indexOf('.');
        String whole = dot < 0 ? number : number.substring(0, dot);
        String fraction = dot < 0 ? "" : number.substring(dot + 1);
        for (int i = 0; i < fraction.length(); i++) {
            if (fraction.charAt(i) < '0' || fraction.charAt(i) > '9') {
                return NOT_A_NUMBER;
            }
        }
        if (fraction.isEmpty() && integer(whole) == NOT_A_NUMBER) {
            return NOT_A_NUMBER;
        }
        return integer(whole + (fraction + "000").substring(0, 3));
    }

    public static List<String> split(String text, char separator) {
        var parts = new ArrayList<String>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** Splits at any kind of line end. */
    public static List<String> lines(String text) {
        var lines = new ArrayList<String>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
                lines.add(text.substring(start, i));
                i += text.startsWith("\r\n", i) ? 1 : 0;
                start = i + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    /** The six hexadecimal digits of RRGGBB or #RRGGBB, or nothing if the text is neither. */
    public static String colour(String text) {
        String folded = keyword(text);
        String digits = folded.substring(folded.startsWith("#") ? 1 : 0);
        for (int i = 0; i < digits.length(); i++) {
            if ("0123456789abcdef".indexOf(digits.charAt(i)) < 0) {
                return "";
            }
        }
        return digits.length() == 6 ? digits : "";
    }

    /** The runs of characters between spaces of any kind. */
    public static List<String> words(String text) {
        var words = new ArrayList<String>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || isSpace(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    public static String withoutSpaces(String text) {
        char[] kept = new char[text.length()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            kept[count] = text.charAt(i);
            count += isSpace(kept[count]) ? 0 : 1;
        }
        return count == kept.length ? text : new String(kept, 0, count);
    }

    /** The whole character, where an emoji takes two {@code char}s. */
    public static String characterAt(String text, int index) {
        return text.substring(index, index + Character.charCount(text.codePointAt(index)));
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

    /** How much room it takes in a line. Japanese characters and emoji are twice as wide. */
    public static int columns(String text) {
        int columns = 0;
        for (int i = 0; i < text.length(); i++) {
            columns += text.charAt(i) > '~' ? 2 : 1;
        }
        return columns;
    }

    /** With a question mark for each half of an emoji that has lost its other half. */
    public static String wellFormed(String text) {
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i += Character.charCount(text.codePointAt(i))) {
            units[i] = text.codePointAt(i) == units[i] && Character.isSurrogate(units[i]) ? '?' : units[i];
        }
        return new String(units);
    }
}
