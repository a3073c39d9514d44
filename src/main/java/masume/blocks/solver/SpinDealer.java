package masume.blocks.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.MirrorImage;
import masume.blocks.play.Run;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Makes T-spin drills without end. It draws a stack with a finished slot, and takes pieces off it for the player to put back. The solver
 * then proves the drill, and one that it solves with fewer pieces is thrown away.
 */
public final class SpinDealer implements Dealer {
    public static final int GRADES = 3;

    /** From the top down, with the rows that the spin clears at the bottom. */
    private static final List<String> DOUBLE = List.of("#..", "...", "#.#");

    private static final List<String> TRIPLE = List.of("##..", "#...", "#.##", "#..#", "#.##");

    private static final int MOST_ABOVE_LINES = 2;
    private static final int TRIES_FOR_A_PIECE = 400;

    private final int grade;
    private final Rng rng;
    private @Nullable Drill dealt;
    private @Nullable Solver solver;

    /** The grade is how many pieces come before the spin. From the second on the hold is needed, and the third has triples too. */
    public SpinDealer(int grade, int seed) {
        this.grade = grade;
        rng = new Rng(seed);
    }

    @Override
    public boolean step() {
        if (solver == null) {
            dealt = draft();
            solver = dealt == null
                    ? null
                    : Solver.withoutHalfTurns(dealt, new Run(dealt.start(), 0).game(), Solver.HASTY);
            return true;
        }
        if (solver.step()) {
            return true;
        }
        List<Piece> solution = solver.solution();
        solver = null;
        dealt = dealt().solvedBy(solution);
        return solution.size() <= grade;
    }

    @Override
    public Drill dealt() {
        return requireNonNull(dealt);
    }

    /** Null if the stack has not enough pieces that can be taken off, or is left with a roof in mid-air. */
    private @Nullable Drill draft() {
        Aim aim = (grade == GRADES && rng.below(3) == 0 ? Aim.Kind.TST : Aim.Kind.TSD).usual();
        int floor = rng.below(3);
        Field field = finished(aim.lines() == 3 ? TRIPLE : DOUBLE, aim.lines(), floor);
        var queue = new ArrayList<Shape>();
        while (queue.size() < grade) {
            Piece piece = looseOn(field, floor, floor + aim.lines());
            if (piece == null) {
                return null;
            }
            field = field.without(piece);
            queue.add(0, piece.shape());
        }
        if (hasLoneCell(field)) {
            return null;
        }
        queue.add(grade == 1 ? 1 : rng.below(grade), Shape.T);
        var drill = new Drill("", aim, new Start(field, queue, null), List.of());
        return rng.below(2) == 0 ? drill : MirrorImage.of(drill);
    }

    private static boolean hasLoneCell(Field field) {
        int lone = 0;
        for (int y = 1; y < field.height(); y++) {
            lone |= field.row(y) & ~(field.row(y - 1) | field.row(y) << 1 | field.row(y) >> 1);
        }
        return lone != 0;
    }

    /** The slot lies on so many rows of garbage, in a stack whose height wanders from column to column. */
    private Field finished(List<String> slot, int lines, int floor) {
        int width = slot.get(0).length();
        int left = rng.below(Field.WIDTH - width + 1);
        int[] heights = new int[Field.WIDTH];
        for (int x = left - 1, height = slot.size(); x >= 0; x--) {
            heights[x] = height;
            height = wandered(height, lines);
        }
        for (int x = left + width, height = lines; x < Field.WIDTH; x++) {
            height = wandered(height, lines);
            heights[x] = height;
        }
        return Field.of(floor + slot.size() + 1, cell -> {
            int x = cell % Field.WIDTH;
            int y = cell / Field.WIDTH - floor;
            boolean inSlot = x >= left && x < left + width && y >= 0 && y < slot.size();
            boolean filled = y < 0
                    ? x != left + 1
                    : inSlot ? slot.get(slot.size() - 1 - y).charAt(x - left) == '#' : y < heights[x];
            return filled ? Tile.GARBAGE : Tile.EMPTY;
        });
    }

    private int wandered(int height, int lines) {
        return Math.max(lines, Math.min(lines + MOST_ABOVE_LINES, height + rng.below(3) - 1));
    }

    /** A piece other than T that could have been dropped last, with its lowest cell between these rows. */
    private @Nullable Piece looseOn(Field field, int lowest, int highest) {
        for (int tries = 0; tries < TRIES_FOR_A_PIECE; tries++) {
            Shape shape = Shape.values()[rng.below(Shape.values().length)];
            var piece =
                    new Piece(shape, rng.below(4), rng.below(Field.WIDTH), lowest + rng.below(highest - lowest + 1));
            if (shape != Shape.T && new Field().fits(piece)) {
                Field bare = field.without(piece);
                if (bare.with(piece).hasShapeOf(field)
                        && bare.landing(piece.moved(0, field.height())).equals(piece)) {
                    return piece;
                }
            }
        }
        return null;
    }
}
