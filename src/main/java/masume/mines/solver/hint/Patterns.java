package masume.mines.solver.hint;

import masume.mines.Grid;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.OpenNumber;
import org.jspecify.annotations.Nullable;

/** Tells which idea a hint is, from its numbers and the shape of the cells around them. */
public final class Patterns {
    private Patterns() {}

    /** Given what was known when the hint was found. Null for one that teaches nothing. */
    public static @Nullable Idea of(Hint hint, Knowledge seen) {
        if (hint instanceof Hint.Crowded) {
            return Idea.NUMBER;
        } else if (hint instanceof Hint.Satisfied) {
            return Idea.SATISFIED;
        } else if (hint instanceof Hint.Contained pair) {
            return pair.inner().lacking() > 1 ? Idea.ANY_PAIR : ofOneOne(pair.inner(), pair.outer(), seen);
        } else if (hint instanceof Hint.Overflowing pair) {
            boolean oneTwo = pair.smaller().lacking() == 1 && pair.larger().lacking() == 2;
            return oneTwo ? ofOneTwo(pair.smaller(), pair.larger(), seen) : Idea.ANY_PAIR;
        } else if (hint instanceof Hint.Combined) {
            return Idea.SEVERAL;
        } else if (hint instanceof Hint.Counted counted) {
            return counted.minesLeft() < 0 ? Idea.SEVERAL : Idea.COUNTING;
        } else if (hint instanceof Hint.AllFound || hint instanceof Hint.AllMines) {
            return Idea.COUNTING;
        }
        return hint instanceof Hint.Guess ? Idea.GUESS : null;
    }

    private static Idea ofOneOne(OpenNumber inner, OpenNumber outer, Knowledge seen) {
        if (inner.isReduced() || outer.isReduced()) {
            return Idea.REDUCED_ONE_ONE;
        }
        return faceOneWall(inner.cell(), outer.cell(), seen) ? Idea.ONE_ONE : Idea.CORNER_ONE_ONE;
    }

    private static Idea ofOneTwo(OpenNumber one, OpenNumber two, Knowledge seen) {
        boolean reduced = one.isReduced() || two.isReduced();
        if (!faceOneWall(one.cell(), two.cell(), seen)) {
            return reduced ? Idea.REDUCED_ONE_TWO : Idea.CORNER_ONE_TWO;
        }
        int step = two.cell() - one.cell();
        for (int twos = 1; twos <= 2; twos++) {
            int next = two.cell() + twos * step;
            if (!seen.isLive(next) || !faceOneWall(next - step, next, seen)) {
                break;
            }
            OpenNumber number = seen.numberAt(next);
            if (number.lacking() == 1) {
                return reduced || number.isReduced() ? Idea.REDUCED_ROW : rowOf(twos);
            } else if (number.lacking() > 2) {
                break;
            }
            reduced |= number.isReduced();
        }
        return one.isReduced() || two.isReduced() ? Idea.REDUCED_ONE_TWO : Idea.ONE_TWO;
    }

    private static Idea rowOf(int twos) {
        return twos == 1 ? Idea.ONE_TWO_ONE : Idea.ONE_TWO_TWO_ONE;
    }

    /** The two numbers stand side by side, and all their undecided cells lie in one line along them. */
    private static boolean faceOneWall(int first, int second, Knowledge seen) {
        Grid grid = seen.grid();
        boolean level = grid.y(first) == grid.y(second);
        if (grid.distance(first, second) != 1 || (!level && grid.x(first) != grid.x(second))) {
            return false;
        }
        int wall = seen.undecidedBeside(first)[0];
        for (int number : new int[] {first, second}) {
            for (int cell : seen.undecidedBeside(number)) {
                if (level ? grid.y(cell) != grid.y(wall) : grid.x(cell) != grid.x(wall)) {
                    return false;
                }
            }
        }
        return true;
    }
}
