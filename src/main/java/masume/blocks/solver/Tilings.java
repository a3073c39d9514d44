package masume.blocks.solver;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the ways to fill a cavity with the pieces at hand, whether those could be played in some order or not.
 *
 * <p>It always fills the lowest empty cell of the leftmost column that has one. So a gap that no piece fits ends a try at once, and all
 * that matters of the cavity is a <em>window</em> of four columns, which is one number.
 */
final class Tilings {
    private static final int TRIES_IN_A_STEP = 500;

    private final Cavity cavity;

    /** By the lowest row of their first column. */
    private final Part[][] candidates;

    /** By shape. */
    private final int[] left;

    /** For each part of the tiling: where its window begins, what is taken there, and the next candidate to try. */
    private final int[] columns;

    private final int[] windows;
    private final int[] choices;
    private final Part[] parts;
    private int depth;

    /** Given how many pieces of each shape there are at most. */
    Tilings(Cavity cavity, int[] counts) {
        this.cavity = cavity;
        left = counts.clone();
        parts = new Part[cavity.pieces()];
        columns = new int[parts.length + 1];
        windows = new int[parts.length + 1];
        choices = new int[parts.length + 1];
        candidates = new Part[cavity.height()][];
        List<Part> all = Part.allIn(cavity.height());
        for (int y = 0; y < cavity.height(); y++) {
            var starting = new ArrayList<>(all);
            int row = y;
            starting.removeIf(part -> Integer.numberOfTrailingZeros(part.cells()) != row
                    || counts[part.shape().ordinal()] == 0
                    || (part.parting() & ~cavity.filled().fullRows()) != 0);
            candidates[y] = starting.toArray(new Part[0]);
        }
        enter(-4, -1);
    }

    boolean isDone() {
        return depth < 0;
    }

    /** Works for a moment, and tells whether it has stopped at another tiling. */
    boolean advance() {
        for (int tries = 0; tries < TRIES_IN_A_STEP && !isDone(); tries++) {
            Part part = depth < parts.length ? nextThatFits() : null;
            if (part == null && --depth >= 0) {
                left[parts[depth].shape().ordinal()]++;
            } else if (part != null) {
                left[part.shape().ordinal()]--;
                parts[depth++] = part;
                enter(columns[depth - 1], windows[depth - 1] | part.cells());
                if (depth == parts.length) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Part nextThatFits() {
        int window = windows[depth];
        Part[] starting = candidates[Integer.numberOfTrailingZeros(~window)];
        for (int i = choices[depth]; i < starting.length; i++) {
            Part part = starting[i];
            if ((part.cells() & window) == 0 && left[part.shape().ordinal()] > 0) {
                choices[depth] = i + 1;
                return part;
            }
        }
        return null;
    }

    /** Slides the window past the columns that are full. */
    private void enter(int column, int taken) {
        int x = column;
        int window = taken;
        for (; (window & 0xff) == 0xff && x < Field.WIDTH; x++) {
            window = window >>> 8 | cavity.taken(x + 4) << 24;
        }
        columns[depth] = x;
        windows[depth] = window;
        choices[depth] = 0;
    }

    Part part(int index) {
        return parts[index];
    }

    /** The part's first column. */
    int column(int index) {
        return columns[index];
    }

    /** A guess, from how far the first few choices have come. */
    double progress() {
        double done = isDone() ? 1 : 0;
        double share = 1;
        for (int i = 0; i < Math.min(depth, 3); i++) {
            share /= candidates[Integer.numberOfTrailingZeros(~windows[i])].length;
            done += share * (choices[i] - 1);
        }
        return done;
    }

    /** The field with the tiling in it, in the pieces' colours. */
    Field drawnOn(Field field) {
        Field drawn = field;
        for (int i = 0; i < parts.length; i++) {
            for (int cells = parts[i].cells(); cells != 0; cells &= cells - 1) {
                int cell = Integer.numberOfTrailingZeros(cells);
                drawn = drawn.with(
                        columns[i] + cell / 8, cell % 8, parts[i].shape().tile());
            }
        }
        return drawn;
    }
}
