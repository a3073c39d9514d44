package masume.blocks.drill;

import masume.core.TextInput;

/** A page's comment on one line. What a line cannot hold or would lose is written after a backslash. */
final class CommentText {
    private static final String DIGITS = "0123456789abcdef";

    private CommentText() {}

    static String write(String comment) {
        var line = new StringBuilder();
        for (int i = 0; i < comment.length(); i += Character.charCount(comment.codePointAt(i))) {
            String character = TextInput.characterAt(comment, i);
            char c = character.charAt(0);
            boolean trimmed = (i == 0 || i == comment.length() - 1) && (TextInput.isSpace(c) || c == '`');
            if (c == '\n' || c == '\\') {
                line.append(c == '\n' ? "\\n" : "\\\\");
            } else if (trimmed || !TextInput.isPrintable(c) || (character.length() == 1 && Character.isSurrogate(c))) {
                line.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                line.append(character);
            }
        }
        return line.toString();
    }

    /** Any other backslash stands for itself. */
    static String read(String line) {
        var comment = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            int code = line.startsWith("\\u", i) && i + 6 <= line.length()
                    ? hexadecimal(line.substring(i + 2, i + 6))
                    : -1;
            if (code >= 0) {
                comment.append((char) code);
                i += 5;
            } else if (line.startsWith("\\n", i) || line.startsWith("\\\\", i)) {
                comment.append(line.charAt(++i) == 'n' ? '\n' : '\\');
            } else {
                comment.append(line.charAt(i));
            }
        }
        return comment.toString();
    }

    /** Negative if the text is no such number. */
    static int hexadecimal(String text) {
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            value = (value << 4) | DIGITS.indexOf(TextInput.fold(text.charAt(i)));
        }
        return value;
    }
}
