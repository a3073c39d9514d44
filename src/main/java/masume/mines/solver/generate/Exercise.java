package masume.mines.solver.generate;

import static java.util.Objects.requireNonNull;

import masume.core.Rng;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Patterns;
import org.jspecify.annotations.Nullable;

/**
 * Makes a small position that needs one given idea. Each step opens a random box on a random board, plays on with
 * every other idea, and sees whether what is left meets the {@link IdeaCheck}.
 */
public final class Exercise implements Work {
    /** More would clutter the board. */
    private static final int MOST_FLAGS = 5;

    private static final int MOST_FLAGS_BESIDE_THE_POINT = 2;

    private final Idea idea;
    private final Rng rng;
    private final Grid grid;
    private final boolean counts;
    private final boolean flagsInBox;
    private @Nullable Position position;

    public Exercise(Idea idea, Rng rng) {
        this.idea = idea;
        this.rng = rng;
        counts = idea == Idea.COUNTING || idea == Idea.GUESS;
        flagsInBox = idea == Idea.SATISFIED
                || idea == Idea.REDUCED_ONE_ONE
                || idea == Idea.REDUCED_ONE_TWO
                || idea == Idea.REDUCED_ROW;
        grid = counts ? new Grid(6, 4) : new Grid(7, 5);
    }

    /** The work must be done. Its flags are facts. */
    public Position position() {
        return requireNonNull(position);
    }

    @Override
    public boolean step() {
        if (position == null) {
            Position candidate = playedOut();
            position = candidate != null && IdeaCheck.isMet(idea, candidate) ? candidate : null;
        }
        return position == null;
    }

    private @Nullable Position playedOut() {
        boolean[] inBox = randomBox();
        boolean[] mined = new boolean[grid.capacity()];
        int mines = 0;
        for (int cell : grid.cells()) {
            mined[cell] = rng.below(100) < (!inBox[cell] ? 35 : flagsInBox ? 10 : 0);
            mines += mined[cell] ? 1 : 0;
        }
        if (mines == 0 || mines == grid.cells().length) {
            return null;
        }
        var layout = new Layout(grid, mined);
        var seen = new Knowledge(grid, counts ? mines : Position.UNKNOWN_TOTAL);
        for (int cell : grid.cells()) {
            if (inBox[cell]) {
                seen.learn(cell, layout);
            }
        }
        for (Hint other = otherStep(seen); other != null; other = otherStep(seen)) {
            seen.follow(other, layout);
        }
        return posed(seen, layout);
    }

    /** Null if it has too many flags. */
    private @Nullable Position posed(Knowledge seen, Layout layout) {
        var symbols = new StringBuilder();
        int flags = 0;
        for (int cell : grid.cells()) {
            flags += seen.isMine(cell) ? 1 : 0;
            symbols.append(
                    seen.isUndecided(cell)
                            ? Position.COVERED
                            : seen.isMine(cell) ? Position.FLAG : (char) ('0' + layout.count(cell)));
        }
        if (flags > (flagsInBox || counts ? MOST_FLAGS : MOST_FLAGS_BESIDE_THE_POINT)) {
            return null;
        }
        return Position.posed(grid, symbols.toString(), counts ? layout.size().mines() : Position.UNKNOWN_TOTAL, true);
    }

    private boolean[] randomBox() {
        int width = 2 + rng.below(grid.width() - 1);
        int height = 2 + rng.below(grid.height() - 2);
        int left = rng.below(grid.width() - width + 1);
        int top = rng.below(grid.height() - height + 1);
        boolean[] inBox = new boolean[grid.capacity()];
        for (int i = 0; i < width * height; i++) {
            inBox[grid.cell(left + i % width, top + i / width)] = true;
        }
        return inBox;
    }

    /** A blank never keeps covered neighbours. Beyond that, a lesson on one number is left as it was dealt. */
    private @Nullable Hint otherStep(Knowledge seen) {
        if (idea.takesOneNumber()) {
            for (int cell : grid.cells()) {
                if (seen.single(cell) instanceof Hint.Satisfied blank
                        && blank.number().value() == 0) {
                    return blank;
                }
            }
            return null;
        }
        Hint single = seen.nextSingle();
        if (single != null) {
            return single;
        }
        for (Hint hint : IdeaCheck.simpleSteps(seen)) {
            if (Patterns.of(hint, seen) != idea) {
                return hint;
            }
        }
        return null;
    }
}
