package masume.blocks;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the keys that bring a new piece to a place, with tucks and spins, where nothing falls by itself. */
public final class Routes {
    /** Where a command has led. A soft drop goes one row, or all the way. */
    public record Step(Command command, Piece piece) {}

    private record Node(@Nullable Node from, Step step, int kick) {}

    private static final int ROWS = 40;

    private final Rules rules = Mode.DRILL.rules();
    private final List<Node> reached = new ArrayList<>();
    private final boolean[] seen = new boolean[4 * ROWS * Field.WIDTH];
    private final Field field;
    private final Piece place;
    private @Nullable Node best;
    private int bestSpin = -1;

    private Routes(Field field, Piece place) {
        this.field = field;
        this.place = place;
    }

    /**
     * From the piece's entry, which is the first step, or null if it cannot get there. Of the ways with the best spin it
     * is the shortest, and it has a half turn only if it must, as many players do without.
     */
    public static @Nullable List<Step> to(Piece place, Field field) {
        Node end = new Routes(field, place).search(false);
        end = end == null ? new Routes(field, place).search(true) : end;
        var steps = new ArrayList<Step>();
        for (Node node = end; node != null; node = node.from()) {
            steps.add(0, node.step());
        }
        return end == null ? null : steps;
    }

    private @Nullable Node search(boolean halfTurns) {
        Piece entered = rules.enter(place.shape(), field);
        if (entered != null) {
            visit(null, Command.SOFT_DROP, entered, Falling.NOT_TURNED);
        }
        for (int next = 0; next < reached.size(); next++) {
            Node from = reached.get(next);
            Piece piece = from.step().piece();
            turn(from, Command.TURN_RIGHT, 1);
            turn(from, Command.TURN_LEFT, 3);
            if (halfTurns) {
                turn(from, Command.HALF_TURN, 2);
            }
            visit(from, Command.LEFT, piece.moved(-1, 0), Falling.NOT_TURNED);
            visit(from, Command.RIGHT, piece.moved(1, 0), Falling.NOT_TURNED);
            if (field.fits(piece.moved(0, -1))) {
                visit(from, Command.SOFT_DROP, field.landing(piece), Falling.NOT_TURNED);
                visit(from, Command.SOFT_DROP, piece.moved(0, -1), Falling.NOT_TURNED);
            }
        }
        return best;
    }

    private void turn(Node from, Command command, int quarters) {
        Rules.Turned turned = rules.turn(from.step().piece(), quarters, field);
        if (turned != null) {
            visit(from, command, turned.piece(), turned.kick());
        }
    }

    private void visit(@Nullable Node from, Command command, Piece piece, int kick) {
        if (!field.fits(piece)) {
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
        return rules.spin(falling, field).ordinal();
    }
}
