package masume.blocks.drill;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.core.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads the pages of a fumen, of version 115 or 110. The older one's field lacks the top two rows. */
final class FumenReader {
    private static final int MOST_PAGES = 5000;

    private final List<DiagramPage> pages = new ArrayList<>();
    private final PastedFumen fumen;

    /** How many cells this version's field has. They are the last of those that {@link FumenCodes} numbers. */
    private final int size;

    private final int[] cells = new int[FumenCodes.CELLS];

    /** The cells as a field, until one changes. Most pages change none. */
    private @Nullable Field known;

    private String comment = "";
    private int position;
    private int unchangedPages;

    /** A refusal names the line on which the fumen begins. */
    FumenReader(PastedFumen fumen) {
        if (fumen.version() != 115 && fumen.version() != 110) {
            throw fumen.line().refusal("drill.bad.version", fumen.version());
        }
        this.fumen = fumen;
        size = FumenCodes.CELLS - (fumen.version() == 115 ? 0 : 2 * Field.WIDTH);
        readPages();
    }

    List<DiagramPage> pages() {
        return pages;
    }

    /** How many of the digits are its own. */
    int length() {
        return position;
    }

    /** What comes after a whole page and a space is more of it if it reads as pages, and otherwise words. */
    private void readPages() {
        var wordStarts = new HashSet<>(fumen.wordStarts());
        int end = 0;
        int pagesAtEnd = 0;
        try {
            do {
                readField();
                readAction();
                if (unchangedPages == 0 && wordStarts.contains(position)) {
                    end = position;
                    pagesAtEnd = pages.size();
                }
            } while (position < fumen.digits().length() && pages.size() <= MOST_PAGES);
        } catch (Refusal damaged) {
            if (end == 0 || pages.size() > pagesAtEnd + 1) {
                throw damaged;
            }
            position = end;
            if (pages.size() > pagesAtEnd) {
                pages.remove(pagesAtEnd);
            }
        }
        if (pages.size() > MOST_PAGES) {
            throw fumen.line().refusal("drill.bad.pages", MOST_PAGES);
        }
    }

    private void readField() {
        if (unchangedPages > 0) {
            unchangedPages--;
            return;
        }
        for (int cell = FumenCodes.CELLS - size; cell < FumenCodes.CELLS; ) {
            int run = take(2);
            int end = cell + run % size + 1;
            check(end <= FumenCodes.CELLS);
            for (; cell < end; cell++) {
                cells[cell] += run / size - 8;
                check(cells[cell] >= 0 && cells[cell] <= 8);
            }
            known = run / size == 8 ? known : null;
            unchangedPages = run == 9 * size - 1 ? take(1) : 0;
        }
    }

    private void readAction() {
        int action = take(3);
        int flags = action / (32 * size);
        Piece piece = FumenCodes.piece(action % (32 * size) + 32 * (FumenCodes.CELLS - size));
        check(piece == null || (new Field().fits(piece) && piece.top() < Drill.ROWS));
        if ((flags & FumenCodes.HAS_COMMENT) != 0) {
            readComment();
        }
        Field field = known != null
                ? known
                : Field.of(
                        Drill.ROWS,
                        cell -> FumenCodes.tile(
                                cells[(Drill.ROWS - 1 - cell / Field.WIDTH) * Field.WIDTH + cell % Field.WIDTH]));
        var sequel = new Sequel(rowBelow(), (flags & FumenCodes.RISES) != 0, (flags & FumenCodes.MIRRORS) != 0);
        var page = new DiagramPage(field, piece, (flags & FumenCodes.STAYS_LOOSE) == 0, comment, sequel);
        pages.add(page);
        comment = page.commentAfter();
        known = field;
        if (page.locks() && (piece != null || field.fullRows() > 0 || sequel.rises() || sequel.mirrors())) {
            goOnFrom(page.next());
        }
    }

    private String rowBelow() {
        var row = new StringBuilder();
        for (int cell = FumenCodes.CELLS - Field.WIDTH; cell < FumenCodes.CELLS; cell++) {
            row.append(DrillWriter.TILES.charAt(FumenCodes.tile(cells[cell]).ordinal()));
        }
        return row.toString();
    }

    private void goOnFrom(DiagramPage next) {
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = FumenCodes.code(next, cell);
        }
        known = next.field();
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
            int code = escaped.charAt(i) == '%' && to <= escaped.length()
                    ? CommentText.hexadecimal(escaped.substring(from, to))
                    : -1;
            text.append(code < 0 ? escaped.charAt(i) : (char) code);
            i = code < 0 ? i : to - 1;
        }
        return text.toString();
    }

    /** So many digits, lowest first. */
    private int take(int count) {
        check(position + count <= fumen.digits().length());
        int value = 0;
        for (int i = 0; i < count; i++) {
            value |= FumenCodes.valueOf(fumen.digits().charAt(position++)) << (6 * i);
        }
        return value;
    }

    private void check(boolean sound) {
        if (!sound) {
            throw fumen.line().refusal("drill.bad.fumen", pages.size() + 1);
        }
    }
}
