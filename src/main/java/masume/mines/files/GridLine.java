package masume.mines.files;

import java.util.List;
import masume.core.Refusal;
import masume.core.RowNotation;
import masume.core.TextInput;

/**
 * One line of a text grid, in plain symbols: a star for a mine, a dot or a digit for a safe cell, a space for any space,
 * and a comma for whatever stands between a table's fields. All else is left as it was typed.
 *
 * @param number counted from 1
 */
record GridLine(int number, String symbols) {
    private static final RowNotation NOTATION = RowNotation.of(
            "*.012345678",
            "",
            "💣 * 💥 * ● * :bomb: * :boom: * ・ . 。 . · . ⬜ . ⬛ . 🟦 . □ . :white_large_square: . :blue_square: .");

    static GridLine of(int number, String typed) {
        char[] symbols = NOTATION.spelledOut(typed).toCharArray();
        for (int at = 0; at < symbols.length; at++) {
            char c = symbols[at];
            symbols[at] = c == ';' || c == '\t' || c == '、' ? ',' : TextInput.isSpace(c) ? ' ' : c;
        }
        return new GridLine(number, new String(symbols));
    }

    /** Whether its bars could all be pairs that open and close a spoiler. */
    boolean couldBeSpoilers() {
        return !symbols.replace("||", "").contains("|") && count("|") % 4 == 0;
    }

    boolean isBetweenBars() {
        String trimmed = TextInput.trim(symbols);
        return trimmed.length() > 1 && trimmed.startsWith("|") && trimmed.endsWith("|");
    }

    /** Bars hide spoilers, or else part fields and may be a table's edge too. Only the whole text can tell which. */
    GridLine withoutBars(boolean spoilers, boolean edges) {
        String trimmed = TextInput.trim(symbols);
        String inner = edges && !spoilers && isBetweenBars() ? trimmed.substring(1, trimmed.length() - 1) : symbols;
        return new GridLine(number, (spoilers ? inner.replace("||", "") : inner).replace('|', ','));
    }

    boolean hasLetter() {
        for (int i = 0; i < symbols.length(); i++) {
            char c = TextInput.fold(symbols.charAt(i));
            if ((c >= 'a' && c <= 'z') || (c >= 'ぁ' && c <= '龠')) {
                return true;
            }
        }
        return false;
    }

    /** What is written, with nothing between. */
    String written() {
        return without(" ,");
    }

    private String without(String dropped) {
        char[] kept = new char[symbols.length()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            kept[count] = symbols.charAt(i);
            count += dropped.indexOf(kept[count]) < 0 ? 1 : 0;
        }
        return new String(kept, 0, count);
    }

    /** The same, but with a dot for each empty field or, where the line has no fields, for each space. */
    String withBlanks() {
        if (symbols.indexOf(',') < 0) {
            return symbols.replace(' ', '.');
        }
        var cells = new StringBuilder();
        for (String field : fields()) {
            cells.append(field.isEmpty() ? "." : field);
        }
        return cells.toString();
    }

    /** The characters that are no cell, each once. */
    String strangers() {
        var strangers = new StringBuilder();
        String written = written();
        for (int i = 0; i < written.length() && strangers.length() < 4; i++) {
            char c = written.charAt(i);
            if (c != '*'
                    && c != '.'
                    && (c < '0' || c > '8')
                    && strangers.toString().indexOf(c) < 0) {
                strangers.append(c);
            }
        }
        return strangers.toString();
    }

    boolean isRow() {
        return !written().isEmpty() && strangers().isEmpty();
    }

    /** Dashes, as under a table's head. */
    boolean isRule(int width) {
        return written().length() > width && count("-=+:") == written().length();
    }

    boolean couldBeRow(int width) {
        return NOTATION.couldBeRow(TextInput.trim(symbols.replace(',', ' ')), width);
    }

    boolean hasCellAsField() {
        for (String field : fields()) {
            if (field.length() == 1 && new GridLine(number, field).isRow()) {
                return true;
            }
        }
        return false;
    }

    private List<String> fields() {
        return TextInput.split(without(" "), ',');
    }

    /** In a table each field is one cell, so a figure such as 1.0 must not become three. */
    void checkFields() {
        for (String field : fields()) {
            if (field.length() > 1
                    && !field.equals(written())
                    && new GridLine(number, field).count("*.") < field.length()) {
                throw new Refusal("mines.bad.field", number, field.substring(0, Math.min(field.length(), 12)));
            }
        }
    }

    int indent() {
        int indent = 0;
        while (symbols.startsWith(" ", indent)) {
            indent++;
        }
        return indent;
    }

    int count(String wanted) {
        int count = 0;
        for (int i = 0; i < symbols.length(); i++) {
            count += wanted.indexOf(symbols.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    /** Whether a field is empty here that is filled in the other line. */
    boolean hasGapAgainst(GridLine other) {
        List<String> own = fields();
        List<String> others = other.fields();
        for (int i = 0; own.size() == others.size() && i < own.size(); i++) {
            if (own.get(i).isEmpty() && !others.get(i).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    Refusal refusalOfStranger() {
        String strangers = strangers();
        boolean pair = strangers.length() > 1 && Character.isHighSurrogate(strangers.charAt(0));
        return new Refusal("mines.bad.character", number, strangers.substring(0, pair ? 2 : 1));
    }
}
