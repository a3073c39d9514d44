package masume.mines.presenter;

import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.page.line.ScriptLine;

/** The page's table, as a script that was loaded later draws on it. */
public final class RemoteTable implements TableView {
    private static final int SHOWN = 1;
    private static final int OPEN = 2;
    private static final int MINE = 4;

    private final ScriptLine line;
    private Grid grid = new Grid(0, 0);

    public RemoteTable(ScriptLine line) {
        this.line = line;
    }

    /** The page's end. */
    public static void serve(ScriptLine line, TableView table) {
        Mark[] marks = Mark.values();
        line.on("grid", fields -> table.reset(new Grid(fields.number(), fields.number())));
        line.on("cells", fields -> {
            String faces = fields.text();
            table.show(cell -> {
                int face = faces.charAt(cell) - ' ';
                return new Cell(
                        (face & SHOWN) != 0, (face & OPEN) != 0, face >> 5, (face & MINE) != 0, marks[(face >> 3) & 3]);
            });
        });
        line.on("ripple", fields -> table.rippleFrom(fields.number()));
        line.on("highlight", fields -> table.highlight(fields.number(), Highlight.values()[fields.number()]));
        line.on("no-highlights", fields -> table.clearHighlights());
        line.on("odds", fields -> table.showOdds(fields.number(), fields.number()));
        line.on("no-odds", fields -> table.clearOdds());
        line.on("point", fields -> table.pointAt(fields.number()));
    }

    @Override
    public void reset(Grid next) {
        grid = next;
        line.say("grid", grid.width(), grid.height());
    }

    /** A character for each cell and sentinel. */
    @Override
    public void show(CellSource cells) {
        char[] faces = new char[grid.capacity()];
        for (int index = 0; index < faces.length; index++) {
            Cell cell = cells.cell(index);
            int bits = (cell.shown() ? SHOWN : 0) | (cell.open() ? OPEN : 0) | (cell.mine() ? MINE : 0);
            faces[index] = (char) (' ' + ((cell.count() << 5) | (cell.mark().ordinal() << 3) | bits));
        }
        line.say("cells", new String(faces));
    }

    @Override
    public void rippleFrom(int cell) {
        line.say("ripple", cell);
    }

    @Override
    public void highlight(int cell, Highlight look) {
        line.say("highlight", cell, look.ordinal());
    }

    @Override
    public void clearHighlights() {
        line.say("no-highlights");
    }

    @Override
    public void showOdds(int cell, int percent) {
        line.say("odds", cell, percent);
    }

    @Override
    public void clearOdds() {
        line.say("no-odds");
    }

    @Override
    public void pointAt(int cell) {
        line.say("point", cell);
    }
}
