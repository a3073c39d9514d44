package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.core.SourceLine;
import masume.core.TextInput;

/** Reads the pages of a fumen, from the digits after {@code v115@}. */
final class FumenReader {
    private static final int MOST_PAGES = 1000;

    private final List<DiagramPage> pages = new ArrayList<>();
    private final String digits;
    private final SourceLine line;
    private int[] cells = new int[FumenCodes.CELLS];
    private String comment = "";
    private int position;
    private int unchangedPages;

    private FumenReader(String digits, SourceLine line) {
        this.digits = digits;
        this.line = line;
    }

    /** A refusal names the line on which the fumen begins. */
    static List<DiagramPage> pages(String digits, SourceLine line) {
        var reader = new FumenReader(digits, line);
        do {
            if (reader.pages.size() == MOST_PAGES) {
                throw line.refusal("drill.bad.pages", MOST_PAGES);
            }
            reader.readField();
            reader.readAction();
        } while (reader.position < digits.length());
        return reader.pages;
    }

    private void readField() {
        if (unchangedPages > 0) {
            unchangedPages--;
            return;
        }
        for (int cell = 0; cell < FumenCodes.CELLS; ) {
            int run = take(2);
            int end = cell + run % FumenCodes.CELLS + 1;
            check(end <= FumenCodes.CELLS);
            for (; cell < end; cell++) {
                cells[cell] += run / FumenCodes.CELLS - 8;
                check(cells[cell] >= 0 && cells[cell] <= 8);
            }
            unchangedPages = run == FumenCodes.UNCHANGED ? take(1) : 0;
        }
    }

    private void readAction() {
        int action = take(3);
        int flags = action / FumenCodes.FLAGS;
        Piece piece = FumenCodes.piece(action % FumenCodes.FLAGS);
        check(piece == null || (new Field().fits(piece) && piece.top() < Drill.ROWS));
        if ((flags & FumenCodes.HAS_COMMENT) != 0) {
            readComment();
        }
        var field = new Field();
        for (int cell = 0; FumenCodes.y(cell) >= 0; cell++) {
            field = cells[cell] == 0
                    ? field
                    : field.with(FumenCodes.x(cell), FumenCodes.y(cell), FumenCodes.tile(cells[cell]));
        }
        var page = new DiagramPage(field, piece, (flags & FumenCodes.STAYS_LOOSE) == 0, comment);
        pages.add(page);
        if (page.locks()) {
            goOnFrom(page.fieldAfter(), (flags & FumenCodes.RISES) != 0, (flags & FumenCodes.MIRRORS) != 0);
        }
    }

    private void goOnFrom(Field field, boolean rises, boolean mirrors) {
        int[] next = new int[FumenCodes.CELLS];
        for (int cell = 0; cell < next.length; cell++) {
            int x = mirrors && FumenCodes.y(cell) >= 0 ? Field.WIDTH - 1 - FumenCodes.x(cell) : FumenCodes.x(cell);
            int y = FumenCodes.y(cell) - (rises ? 1 : 0);
            next[cell] = y >= 0
                    ? FumenCodes.code(field.tile(x, y))
                    : y == -1 ? cells[FumenCodes.CELLS - Field.WIDTH + x] : 0;
        }
        cells = next;
    }

    private void readComment() {
        int length = take(2);
        var escaped = new StringBuilder();
        for (int four = 0; escaped.length() < length; four /= FumenCodes.CHARACTERS) {
            four = escaped.length() % 4 == 0 ? take(5) : four;
            escaped.append((char) (' ' + four % FumenCodes.CHARACTERS));
        }
        comment = unescape(escaped.toString());
    }

    /** As JavaScript's function of that name. */
    private static String unescape(String escaped) {
        var text = new StringBuilder();
        for (int i = 0; i < escaped.length(); i++) {
            int from = i + (escaped.startsWith("%u", i) ? 2 : 1);
            int to = from + 2 * (from - i);
            int code =
                    escaped.charAt(i) == '%' && to <= escaped.length() ? hexadecimal(escaped.substring(from, to)) : -1;
            text.append(code < 0 ? escaped.charAt(i) : (char) code);
            i = code < 0 ? i : to - 1;
        }
        return text.toString();
    }

    /** Negative if the text is no such number. */
    private static int hexadecimal(String text) {
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            value = (value << 4)
                    | "0123456789abcdef".indexOf(TextInput.fold(text).charAt(i));
        }
        return value;
    }

    /** So many digits, lowest first. */
    private int take(int count) {
        check(position + count <= digits.length());
        int value = 0;
        for (int i = 0; i < count; i++) {
            int digit = FumenCodes.DIGITS.indexOf(digits.charAt(position++));
            check(digit >= 0);
            value |= digit << (6 * i);
        }
        return value;
    }

    private void check(boolean sound) {
        if (!sound) {
            throw line.refusal("drill.bad.fumen", pages.size() + 1);
        }
    }
}
