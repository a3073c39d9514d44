package masume.mines.solver.hint;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a few numbers that decide a cell by themselves: it takes those nearby, and drops each that it can spare.
 */
public final class Proof implements Work {
    private static final int FARTHEST = 5;

    private final List<Clue> all;
    private final Grid grid;
    private final int cell;
    private List<Clue> needed = new ArrayList<>();
    private List<Clue> trial = new ArrayList<>();
    private @Nullable Odds odds;
    private int reach = 1;
    private int untried = -1;

    public Proof(List<Clue> all, Grid grid, int cell) {
        this.all = all;
        this.grid = grid;
        this.cell = cell;
    }

    /** Where no few numbers were found, it takes distant ones or the count of mines. */
    public Hint hint(boolean mine, int minesLeft) {
        int[] places = new int[needed.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = needed.get(i).place();
        }
        return places.length > 0
                ? new Hint.Combined(cell, mine, new CellList(places))
                : new Hint.Counted(cell, mine, minesLeft);
    }

    @Override
    public boolean step() {
        if (odds == null) {
            trial = nextTrial();
            odds = new Odds(trial, grid, grid.cells().length, Odds.ANY_COUNT);
        }
        if (odds.step()) {
            return true;
        }
        if (odds.status() == Odds.Status.SOLVED && (odds.chance(cell) == 0 || odds.chance(cell) == 1)) {
            untried = untried < 0 ? trial.size() : untried;
            needed = trial;
        }
        odds = null;
        return untried < 0 ? reach < FARTHEST : untried > 0;
    }

    /** More numbers, until some decide the cell, and from then on one fewer. */
    private List<Clue> nextTrial() {
        var next = new ArrayList<Clue>();
        if (untried < 0) {
            reach++;
            for (int distance = 1; distance <= reach; distance++) {
                for (Clue clue : all) {
                    if (grid.distance(clue.place(), cell) == distance) {
                        next.add(clue);
                    }
                }
            }
        } else {
            next.addAll(needed);
            next.remove(--untried);
        }
        return next;
    }
}
