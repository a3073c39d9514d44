package masume.mines.presenter.table;

import masume.core.TextInput;
import masume.mines.Cell;
import masume.mines.Mark;
import masume.page.message.Message;

/** What a cell looks like, by the name that its text and its style share. */
public enum CellFace {
    COVERED,
    FLAG,
    QUESTION,
    BLANK,
    COUNT,
    MINE,
    FOUND,
    EXPLODED,
    WRONG;

    public static CellFace of(Cell cell) {
        boolean flagged = cell.mark() == Mark.FLAG;
        if (!cell.shown()) {
            return flagged ? FLAG : cell.mark() == Mark.QUESTION ? QUESTION : COVERED;
        }
        if (cell.mine()) {
            return cell.open() ? EXPLODED : flagged ? FOUND : MINE;
        }
        return flagged ? WRONG : cell.count() == 0 ? BLANK : COUNT;
    }

    public static Message describe(Cell cell) {
        return Message.of("mines.cell." + of(cell).keyword, cell.count());
    }

    private final String keyword = TextInput.keyword(this);

    public String keyword() {
        return keyword;
    }
}
