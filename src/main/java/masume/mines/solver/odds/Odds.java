package masume.mines.solver.odds;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;
import masume.mines.Grid;

/**
 * The exact chance of a mine in each undecided cell. Regions are counted apart and then tied together by the number
 * of mines, since those that are not in one region must be in another, or in the cells that no clue touches.
 *
 * <p>Here the letters are covered cells, no clue touches the four marked U, and there are 3 mines in all:
 *
 * <pre>
 *   A A B C C U U
 *   A 1 B 1 C U U
 * </pre>
 *
 * A {@link Sweep} counts the region, and the mines that are left go among the Us:
 *
 * <pre>
 *   in the region          among the Us    layouts
 *   1, in B: 2 ways        2: 6 ways       12
 *   2, in A and C: 9 ways  1: 4 ways       36
 * </pre>
 *
 * Of the 48 layouts, 12 have a mine among B's two cells, so each has a chance of 1/8. In 36 there is one among A's
 * three cells, which gives 1/4, and C is the same. The four Us hold 12 × 2 + 36 × 1 mines in 48 layouts, which is 5/16
 * each.
 */
public final class Odds implements Work {
    /** In place of the number of mines: use the clues alone. */
    public static final int ANY_COUNT = -1;

    /** Past these a step would hold up a frame, or the nodes would take more than some tens of megabytes. */
    private static final int MOST_NODES_IN_A_LAYER = 8000;

    private static final int MOST_LOAD = 6_000_000;

    public enum Status {
        COUNTING,
        SPREADING,
        SOLVED,
        IMPOSSIBLE,
        TOO_HARD
    }

    private final List<Sweep> sweeps = new ArrayList<>();

    /** For each region and then for the end: the weights of the regions before it, by their mines. */
    private final List<Weights> upTo = new ArrayList<>();

    private final Sweep.ClueNotes notes;
    private final Grid grid;
    private final Frontier frontier;
    private final Box untouched = new Box(new int[0]);
    private final int mines;
    private final double tilt;
    private Weights rest = Weights.one();
    private Status status = Status.COUNTING;
    private double logCount;
    private int load;
    private int likeliestHeld;
    private boolean turned;

    public Odds(List<Clue> clues, Grid grid, int cells, int mines) {
        notes = new Sweep.ClueNotes(clues);
        this.mines = mines;
        frontier = new Frontier(clues, grid.capacity());
        this.grid = grid;
        untouched.size = cells - frontier.cellCount;
        tilt = mines == ANY_COUNT ? 1 : Math.max(0.1, Math.min(10, (mines + 1.0) / (cells - mines + 1)));
        upTo.add(Weights.one());
        for (Clue clue : clues) {
            status = clue.mines() > clue.cells().length ? Status.IMPOSSIBLE : status;
        }
    }

    public Status status() {
        return status;
    }

    /** Roughly the memory that the counting has taken so far. */
    public int megabytes() {
        boolean midway = status == Status.COUNTING && sweeps.size() == upTo.size();
        return (load + (midway ? sweeps.get(sweeps.size() - 1).load() : 0)) / ((1 << 20) / Double.BYTES);
    }

    /** Exactly 0 or 1 if, and only if, the cell is certain. */
    public double chance(int cell) {
        return boxOf(cell).chance;
    }

    public Box boxOf(int cell) {
        grid.checkContains(cell);
        Box box = frontier.boxOf[cell];
        return box == null ? untouched : box;
    }

    public boolean isTouched(int cell) {
        return frontier.boxOf[cell] != null;
    }

    /** Region by region, and last the cells that no clue touches, if there are any. */
    public List<Box> boxes() {
        var boxes = new ArrayList<Box>();
        for (List<Box> region : frontier.regions) {
            boxes.addAll(region);
        }
        if (untouched.size > 0) {
            boxes.add(untouched);
        }
        return boxes;
    }

    /** The logarithm of the number of layouts that agree with the clues. */
    public double logCount() {
        return logCount;
    }

    @Override
    public boolean step() {
        if (status == Status.COUNTING) {
            count();
        } else if (status == Status.SPREADING) {
            spread();
        }
        return status == Status.COUNTING || status == Status.SPREADING;
    }

    private void count() {
        int region = upTo.size() - 1;
        if (region == frontier.regions.size()) {
            weighUntouched(upTo.remove(region));
            return;
        }
        if (sweeps.size() == region) {
            sweeps.add(new Sweep(frontier.regions.get(region), notes, tilt));
        }
        Sweep sweep = sweeps.get(region);
        sweep.forward();
        if (sweep.breadth() == 0) {
            status = Status.IMPOSSIBLE;
        } else if (sweep.breadth() > MOST_NODES_IN_A_LAYER || load + sweep.load() > MOST_LOAD) {
            status = Status.TOO_HARD;
        } else if (sweep.isCounted()) {
            Weights before = upTo.get(region);
            Weights counts = sweep.counts();
            var joined = new Weights(before.fewest + counts.fewest, before.most() + counts.most());
            for (int own = counts.fewest; own <= counts.most(); own++) {
                joined.add(before, -own, counts.get(own));
            }
            logCount += sweep.logScale() + Math.log(joined.largest());
            load += sweep.load();
            joined.divide(joined.largest());
            upTo.add(joined);
        }
    }

    /** Whatever mines the regions do not hold lie among the untouched cells, in a binomial number of ways. */
    private void weighUntouched(Weights touched) {
        int fewest = mines == ANY_COUNT ? touched.fewest : Math.max(touched.fewest, mines - untouched.size);
        int most = mines == ANY_COUNT ? touched.most() : Math.min(touched.most(), mines);
        rest = new Weights(touched.fewest, touched.most());
        double highest = Double.NEGATIVE_INFINITY;
        for (int held = fewest; held <= most; held++) {
            highest = Math.max(highest, logWays(held));
        }
        double mined = 0;
        double safe = 0;
        for (int held = fewest; held <= most; held++) {
            rest.set(held, Math.exp(logWays(held) - highest));
            mined += touched.get(held) * rest.get(held) * (mines - held);
            safe += touched.get(held) * rest.get(held) * (untouched.size - mines + held);
        }
        untouched.setChance(mines == ANY_COUNT ? 1 : mined, mines == ANY_COUNT ? 1 : safe);
        double total = touched.dot(rest, 0);
        likeliestHeld = touched.likeliest(rest, 0, 1);
        logCount += highest + Math.log(total);
        status = total == 0 ? Status.IMPOSSIBLE : Status.SPREADING;
    }

    private double logWays(int held) {
        return mines == ANY_COUNT ? 0 : Binomials.log(untouched.size, mines - held) - held * Math.log(tilt);
    }

    /** Gives each box its mines in one likely layout. This takes the place of spreading. */
    public void pickLayout() {
        int held = likeliestHeld;
        untouched.picked = mines == ANY_COUNT ? 0 : mines - held;
        for (int region = sweeps.size() - 1; region >= 0; region--) {
            int own = sweeps.get(region).counts().likeliest(upTo.get(region), held, -1);
            sweeps.get(region).pickLayout(own);
            held -= own;
        }
    }

    /** From the last region to the first. {@code rest} weighs all that comes after, by the mines before it. */
    private void spread() {
        if (sweeps.isEmpty()) {
            status = Status.SOLVED;
            return;
        }
        Sweep sweep = sweeps.get(sweeps.size() - 1);
        if (!turned) {
            Weights before = upTo.remove(upTo.size() - 1);
            Weights counts = sweep.counts();
            var others = new Weights(counts.fewest, counts.most());
            var fromHere = new Weights(before.fewest, before.most());
            for (int held = before.fewest; held <= before.most(); held++) {
                others.add(rest, held, before.get(held));
            }
            for (int own = counts.fewest; own <= counts.most(); own++) {
                fromHere.add(rest, own, counts.get(own));
            }
            others.divide(others.largest());
            fromHere.divide(fromHere.largest());
            sweep.turnBack(others);
            rest = fromHere;
        }
        turned = sweep.backward();
        if (!turned) {
            sweeps.remove(sweeps.size() - 1);
        }
    }
}
