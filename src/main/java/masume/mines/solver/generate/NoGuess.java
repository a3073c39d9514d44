package masume.mines.solver.generate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import masume.core.Rng;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Size;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import org.jspecify.annotations.Nullable;

/**
 * Makes a board that logic alone clears from a given first cell. Each step plays the board from the start, and where
 * that sticks, moves a mine out of the way. So the board that comes out has been solved exactly as it is. On a board
 * that is too dense, or too sparse for its difficulty, the steps never end: the caller decides when to give up.
 */
public final class NoGuess implements Work {
    /** On a large board, more mines are moved at once, so that the number of steps stays about the same. */
    private static final int STUCK_MINES_PER_MOVE = 16;

    /** Each takes a count of all layouts, on every play. */
    private static final int MOST_HARD_STEPS = 6;

    private final Difficulty difficulty;
    private final Size size;
    private final Grid grid;
    private final int first;
    private final Rng rng;
    private Layout layout;
    private Difficulty needed = Difficulty.EASY;

    public NoGuess(Size size, int first, Rng rng) {
        this(size, first, Difficulty.ANY, rng);
    }

    public NoGuess(Size size, int first, Difficulty difficulty, Rng rng) {
        this.difficulty = difficulty;
        this.size = size;
        this.first = first;
        this.rng = rng;
        layout = Layout.random(size, first, true, rng);
        grid = layout.grid();
    }

    public Layout layout() {
        return layout;
    }

    @Override
    public boolean step() {
        Knowledge knowledge = play();
        if (knowledge.cellsLeft() == 0) {
            boolean tooEasy = difficulty != Difficulty.ANY && needed != difficulty;
            layout = tooEasy ? Layout.random(size, first, true, rng) : layout;
            return tooEasy;
        }
        int[] stuck =
                select(cell -> layout.isMine(cell) && knowledge.isUndecided(cell) && knowledge.touchesNumber(cell));
        if (stuck.length == 0) {
            // What is left is walled in by mines, so one of those must move.
            stuck = select(cell -> knowledge.isMine(cell) && knowledge.undecidedBeside(cell).length > 0);
        }
        int[] room = select(cell -> isFree(cell) && knowledge.isUndecided(cell) && !knowledge.touchesNumber(cell));
        if (room.length == 0 || !knowledge.isUndecided(stuck[0])) {
            room = select(this::isFree);
        }
        if (room.length == 0) {
            layout = Layout.random(size, first, true, rng);
            return true;
        }
        rng.shuffle(stuck);
        rng.shuffle(room);
        for (int i = 0; i <= stuck.length / STUCK_MINES_PER_MOVE && i < room.length; i++) {
            layout = layout.withMineMoved(stuck[i], room[i]);
        }
        return true;
    }

    /** A harder step is taken only where no easier one is left, so the board really needs it. */
    private Knowledge play() {
        var knowledge = new Knowledge(grid, size.mines());
        knowledge.learn(first, layout);
        needed = Difficulty.EASY;
        int hardSteps = difficulty == Difficulty.HARD ? MOST_HARD_STEPS : 0;
        do {
            for (Hint hint = simpleStep(knowledge); hint != null; hint = simpleStep(knowledge)) {
                knowledge.follow(hint, layout);
            }
        } while (knowledge.cellsLeft() > 0 && hardSteps-- > 0 && tookHardStep(knowledge));
        return knowledge;
    }

    private @Nullable Hint simpleStep(Knowledge knowledge) {
        Hint hint = knowledge.nextSingle();
        hint = hint == null ? knowledge.byCount() : hint;
        if (hint == null && difficulty != Difficulty.EASY && knowledge.cellsLeft() > 0) {
            hint = knowledge.nextPair();
            needed = needed == Difficulty.EASY ? Difficulty.MEDIUM : needed;
        }
        return hint;
    }

    private boolean tookHardStep(Knowledge knowledge) {
        var analysis = new Analysis(knowledge);
        analysis.finish();
        int[] safe = select(cell -> knowledge.isUndecided(cell) && analysis.isSafe(cell));
        for (int cell : safe) {
            knowledge.learn(cell, layout);
            needed = Difficulty.HARD;
        }
        return safe.length > 0;
    }

    private boolean isFree(int cell) {
        return !layout.isMine(cell) && grid.distance(cell, first) > 1;
    }

    private int[] select(IntPredicate wanted) {
        int[] cells = new int[grid.cells().length];
        int count = 0;
        for (int cell : grid.cells()) {
            if (wanted.test(cell)) {
                cells[count++] = cell;
            }
        }
        return Arrays.copyOf(cells, count);
    }
}
