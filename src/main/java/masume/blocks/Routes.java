package masume.blocks;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the keys that bring a piece to a place, with tucks and spins. */
public final class Routes {
    /** Where a command has led. A soft drop goes one row, or all the way. */
    public record Step(Command command, Piece piece) {}

    private record Node(@Nullable Node from, Step step, int kick) {}

    private static final int ROWS = 40;
    private static final Rules RULES = Mode.DRILL.rules();

    private final List<Node> reached = new ArrayList<>();
    private final boolean[] seen = new boolean[4 * ROWS * Field.WIDTH];
    private final Field field;
    private final Piece place;
    private final boolean sinks;
    private @Nullable Node best;
    private int bestSpin = -1;

    private Routes(Field field, Piece place, boolean sinks) {
        this.field = field;
        this.place = place;
        this.sinks = sinks;
    }

    /**
     * From the piece's entry, which is the first step, or null if it cannot get there. Of the ways with the best spin it
     * is the shortest, and it has a half turn only if it must, as many players do without.
     */
    public static @Nullable List<Step> to(Piece place, Field field) {
        Piece entered = RULES.enter(place.shape(), field);
        if (entered == null) {
            return null;
        }
        Routes routes = new Routes(field, place, false).search(entered, Spin.FULL, false);
        return (routes.best == null ? new Routes(field, place, false).search(entered, Spin.FULL, true) : routes)
                .steps();
    }

    /** The same from where a piece is, for at least this spin if that can be had. One that sinks lands after every step. */
    public static @Nullable List<Step> between(Piece start, Piece place, Spin spin, Field field, boolean sinks) {
        Routes routes = new Routes(field, place, sinks).search(start, spin, false);
        return (routes.bestSpin < spin.ordinal() ? new Routes(field, place, sinks).search(start, spin, true) : routes)
                .steps();
    }

    private @Nullable List<Step> steps() {
        var steps = new ArrayList<Step>();
        for (Node node = best; node != null; node = node.from()) {
            steps.add(0, node.step());
        }
        return best == null ? null : steps;
    }

    private Routes search(Piece start, Spin enough, boolean halfTurns) {
        visit(null, Command.SOFT_DROP, start, Falling.NOT_TURNED);
        for (int next = 0; next < reached.size() && bestSpin < enough.ordinal(); next++) {
            Node from = reached.get(next);
            Piece piece = from.step().piece();
            turn(from, Command.TURN_RIGHT, 1);
            turn(from, Command.TURN_LEFT, 3);
            if (halfTurns) {
                turn(from, Command.HALF_TURN, 2);
            }
            visit(from, Command.LEFT, piece.moved(-1, 0), Falling.NOT_TURNED);
            visit(from, Command.RIGHT, piece.moved(1, 0), Falling.NOT_TURNED);
            if (!field.isResting(piece)) {
                visit(from, Command.SOFT_DROP, field.landing(piece), Falling.NOT_TURNED);
                visit(from, Command.SOFT_DROP, piece.moved(0, -1), Falling.NOT_TURNED);
            }
        }
        return this;
    }

    private void turn(Node from, Command command, int quarters) {
        Rules.Turned turned = RULES.turn(from.step().piece(), quarters, field);
        if (turned != null) {
            visit(from, command, turned.piece(), turned.kick());
        }
    }

    private void visit(@Nullable Node from, Command command, Piece piece, int kick) {
        if (!field.fits(piece)) {
            return;
        }
        if (sinks && !field.isResting(piece)) {
            visit(from, command, field.landing(piece), Falling.NOT_TURNED);
            return;
        }
        var node = new Node(from, new Step(command, piece), kick);
        if (piece.fillsSameCellsAs(place) && spinOf(node) > bestSpin) {
            best = node;
            bestSpin = spinOf(node);
        }
        int index = (piece.turns() * ROWS + piece.y()) * Field.WIDTH + piece.x();
        if (!seen[index]) {
            seen[index] = true;
            reached.add(node);
        }
    }

    private int spinOf(Node node) {
        var falling = new Falling(node.step().piece());
        falling.steer(field, node.step().piece(), node.kick());
        return RULES.spin(falling, field).ordinal();
    }
}
