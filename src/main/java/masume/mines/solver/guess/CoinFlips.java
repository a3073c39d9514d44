package masume.mines.solver.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.core.Work;
import masume.mines.solver.Analysis;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the 50/50s that may be lying in wait. Two cells side by side that hold one mine are one, if every cell that
 * touches only one of them is a mine. So is a square with two mines on a diagonal, if mines lie off its four corners:
 *
 * <pre>
 *   * . . *      * . . *
 *   * a b *      . a b .
 *   * . . *      . b a .
 *                * . . *
 * </pre>
 *
 * Half of the layouts with such a shape are lost whatever one does, so they count half. A guess is better than its
 * odds if it is a mine mostly in those, or if it makes a toss that would have to be made anyway.
 */
final class CoinFlips implements Work {
    /** A shape that seems rarer than this is not worth a count of its own. */
    private static final double LEAST_CHANCE = 0.004;

    /** On a huge and dense board, nearly every pair of cells is a shape. */
    private static final int MOST_SHAPES = 40;

    /** Roughly, how much rarer two mines on a diagonal are than one mine in a pair. */
    private static final double SQUARE_RARITY = 0.3;

    /** Less than all, because a look ahead sees some of the same. */
    private static final double WEIGHT = 0.8;

    private final Undecided undecided;

    private final double[] factors;
    private final boolean[] unavoidable;
    private final List<Shape> shapes = new ArrayList<>();
    private final Ranking likeliest = new Ranking(MOST_SHAPES);
    private @Nullable Odds supposed;
    private int weighed;

    /** The cells of the toss, and the undecided cells that must be mines for it to be one. */
    @SuppressWarnings("ArrayRecordComponent") // Only read, never compared.
    private record Shape(int[] cells, int[] walls) {}

    CoinFlips(Undecided undecided) {
        this.undecided = undecided;
        int stride = undecided.grid.stride();
        factors = new double[undecided.grid.capacity()];
        Arrays.fill(factors, 1);
        unavoidable = new boolean[factors.length];
        for (int cell : undecided.cells) {
            consider(new int[] {cell, cell + 1}, Analysis.wallsOfPair(cell, 1, stride));
            consider(new int[] {cell, cell + stride}, Analysis.wallsOfPair(cell, stride, 1));
            consider(
                    new int[] {cell, cell + 1, cell + stride + 1, cell + stride},
                    new int[] {cell - stride - 1, cell - stride + 2, cell + 2 * stride - 1, cell + 2 * stride + 2});
        }
    }

    private void consider(int[] cells, int[] walls) {
        double roughChance = 0;
        for (int cell : cells) {
            if (!undecided.knowledge.isUndecided(cell)) {
                return;
            }
            roughChance += undecided.odds.chance(cell) * 2 / cells.length;
        }
        int[] missing = new int[walls.length];
        int count = 0;
        for (int wall : walls) {
            if (undecided.knowledge.isUndecided(wall)) {
                missing[count++] = wall;
                roughChance *= undecided.odds.chance(wall);
            } else if (undecided.grid.contains(wall) && !undecided.knowledge.isMine(wall)) {
                return;
            }
        }
        roughChance *= cells.length == 2 ? 1 : SQUARE_RARITY;
        if (roughChance >= LEAST_CHANCE) {
            likeliest.add(shapes.size(), roughChance);
            shapes.add(new Shape(cells, Arrays.copyOf(missing, count)));
        }
    }

    @Override
    public boolean step() {
        if (weighed == likeliest.size()) {
            return false;
        }
        Shape shape = shapes.get(likeliest.cell(weighed));
        if (supposed == null) {
            supposed = undecided.supposing(cluesOf(shape));
        }
        if (!supposed.step()) {
            weigh(shape, supposed);
            weighed++;
            supposed = null;
        }
        return true;
    }

    private static List<Clue> cluesOf(Shape shape) {
        var clues = new ArrayList<Clue>();
        clues.add(new Clue(0, shape.walls().length, shape.walls()));
        for (int i = 1; i < shape.cells().length; i++) {
            clues.add(new Clue(0, 1, new int[] {shape.cells()[i - 1], shape.cells()[i]}));
        }
        return clues;
    }

    private void weigh(Shape shape, Odds given) {
        double lost = undecided.chanceOf(given) / 2;
        if (lost == 0) {
            return;
        }
        for (int cell : undecided.cells) {
            boolean tossed = false;
            for (int own : shape.cells()) {
                tossed |= own == cell;
            }
            double lostThoughSafe = tossed ? 0 : lost * (1 - given.chance(cell)) / undecided.safety(cell);
            factors[cell] *= Math.pow(Math.max(0, 1 - lostThoughSafe) / (1 - lost), WEIGHT);
            unavoidable[cell] |= tossed && undecided.odds.chance(cell) < lost + Undecided.ROUNDING;
        }
    }

    /** The cell is either safe or part of a 50/50. Nothing is gained by waiting, and its number may help. */
    boolean isUnavoidable(int cell) {
        return unavoidable[cell];
    }

    /** By what factor a guess here is better than its odds. */
    double favour(int cell) {
        return factors[cell];
    }
}
