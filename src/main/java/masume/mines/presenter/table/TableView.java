package masume.mines.presenter.table;

import masume.mines.CellSource;
import masume.mines.Grid;

/** One table of cells. */
public interface TableView {
    enum Highlight {
        SAFE,
        MINE,
        GUESS,
        NUMBER,
        /** The other of two numbers. */
        SECOND,
        /** The cell that was clicked. */
        PLAYED
    }

    /** A new game on this grid. */
    void reset(Grid grid);

    void show(CellSource cells);

    /** What the next showing opens spreads from this cell. */
    void rippleFrom(int cell);

    void highlight(int cell, Highlight look);

    void clearHighlights();

    void showOdds(int cell, int percent);

    void clearOdds();

    /** Brings the cell into view, and has the keyboard's cursor wait there. */
    void pointAt(int cell);
}
