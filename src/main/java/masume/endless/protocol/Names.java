package masume.endless.protocol;

import masume.core.TextInput;

/** Cleans what people type for a nickname, a board's name or a recovery code. */
public final class Names {
    public static final String DEFAULT_BOARD = "default";

    /** Such a board's name is its key. */
    public static final String PRIVATE_PREFIX = "p-";

    /** Before its seed's number: the name of a local world from {@code ?seed=}. */
    public static final String SEEDED_PREFIX = "seed ";

    private static final int LONGEST_NICKNAME = 40;
    private static final int LONGEST_BOARD_NAME = 40;

    private Names() {}

    /** Anything printable goes, markup included: a name is only ever shown as text. */
    public static String nickname(String typed) {
        String name = TextInput.trim(typed);
        if (!isPrintable(name) || name.codePointCount(0, name.length()) > LONGEST_NICKNAME) {
            throw ErrorCode.BAD_NAME.refusal();
        }
        return name;
    }

    public static String board(String typed) {
        String name = TextInput.keyword(typed);
        if (!isPrintable(name) || name.length() > LONGEST_BOARD_NAME || name.indexOf('/') >= 0) {
            throw ErrorCode.BAD_BOARD.refusal();
        }
        return name;
    }

    /** Without the dashes and spaces that make it readable, and with the letters that look like digits as those. */
    public static String code(String typed) {
        String folded = TextInput.keyword(typed);
        var code = new StringBuilder();
        for (int i = 0; i < folded.length(); i++) {
            char c = folded.charAt(i);
            if (c != '-' && c != 'ー' && !TextInput.isSpace(c)) {
                code.append(c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c);
            }
        }
        return code.toString();
    }

    /** A code in groups of four, to be read and copied. */
    public static String grouped(String code) {
        var text = new StringBuilder();
        for (int i = 0; i < code.length(); i++) {
            text.append(i > 0 && i % 4 == 0 ? "-" : "").append(code.charAt(i));
        }
        return text.toString();
    }

    private static boolean isPrintable(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!TextInput.isPrintable(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
