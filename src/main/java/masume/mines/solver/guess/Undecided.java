package masume.mines.solver.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.mines.Grid;
import masume.mines.solver.Analysis;
import masume.mines.solver.Knowledge;
import masume.mines.solver.odds.Box;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;

/**
 * The undecided cells, their clues and their odds: in a position in which all that is certain has been settled, or in
 * one that would come of it if some cells were opened.
 */
public final class Undecided {
    /** Figures that are closer than this are equal. Engines round differently, and must still pick the same cell. */
    public static final double ROUNDING = 1e-9;

    final Grid grid;
    final Knowledge knowledge;
    final int[] cells;
    final List<Clue> clues;
    final Odds odds;

    private final int[] opened;

    private Undecided(Knowledge knowledge, int[] cells, List<Clue> clues, int[] opened) {
        this.knowledge = knowledge;
        this.cells = cells;
        this.clues = clues;
        this.opened = opened;
        grid = knowledge.grid();
        odds = oddsOf(clues);
    }

    /** The position must be solved, with its total known and no covered cell safe. The odds are yet to be counted. */
    static Undecided of(Analysis analysis) {
        Knowledge knowledge = analysis.knowledge();
        for (int cell : knowledge.undecided()) {
            if (analysis.isMine(cell)) {
                knowledge.decide(cell, true);
            }
        }
        return new Undecided(knowledge, knowledge.undecided(), knowledge.clues(), new int[0]);
    }

    /** If the cell were open, with so many mines {@linkplain #beside beside} it. */
    Undecided showing(int cell, int mines) {
        var after = new ArrayList<Clue>();
        for (Clue clue : clues) {
            after.add(clue.without(cell));
        }
        after.add(new Clue(cell, mines, beside(cell)));
        int[] more = Arrays.copyOf(opened, opened.length + 1);
        more[opened.length] = cell;
        return new Undecided(knowledge, Clue.without(cells, cell), after, more);
    }

    /** The odds if these were true as well. */
    Odds supposing(List<Clue> more) {
        var all = new ArrayList<>(clues);
        all.addAll(more);
        return oddsOf(all);
    }

    private Odds oddsOf(List<Clue> given) {
        return new Odds(given, grid, cells.length, knowledge.minesLeft());
    }

    /** How likely it is that a supposition holds, once its odds have been counted. */
    double chanceOf(Odds supposed) {
        return supposed.status() == Odds.Status.SOLVED ? Math.exp(supposed.logCount() - odds.logCount()) : 0;
    }

    double safety(int cell) {
        return 1 - odds.chance(cell);
    }

    /** Its neighbours among the cells. */
    int[] beside(int cell) {
        int[] beside = knowledge.undecidedBeside(cell);
        for (int open : opened) {
            beside = Clue.without(beside, open);
        }
        return beside;
    }

    /** In this order, a layout that cannot be finished is given up early. */
    int[] cellsBoxByBox() {
        int[] ordered = new int[cells.length];
        int count = 0;
        for (Box box : odds.boxes()) {
            for (int cell : cells) {
                if (odds.boxOf(cell) == box) {
                    ordered[count++] = cell;
                }
            }
        }
        return ordered;
    }
}
