package masume.blocks.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.drill.Umpire;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/**
 * Solves any goal, a placement at a time. It keeps only the few stacks that seem nearest to the goal. If those lead nowhere it begins again
 * with more, until it has not had to leave any out.
 */
final class PlacementSearch implements SolutionSearch {
    private static final int FIRST_WIDTH = 4;
    private static final int WIDENING = 6;

    /** What the rest of the search depends on. The index is that of the next piece in the queue. */
    private record State(Stack stack, @Nullable Shape held, int index) {}

    private record Node(@Nullable Node before, @Nullable Piece place, State state, int lines, int distance) {}

    private final DrillPosition start;
    private final Umpire umpire;
    private final Distance distance;
    private final Reach reach;
    private final Predicate<Piece> allowed;
    private final int lastT;
    private final Stack tried = new Stack();
    private final Set<State> known = new HashSet<>();
    private List<Node> nodes = new ArrayList<>();
    private List<Node> deeper = new ArrayList<>();
    private int width = FIRST_WIDTH;
    private int extended;
    private int placed;

    /** Nothing as far as this from the goal can be among the nearest. */
    private int tooFar = Distance.NEVER;

    private boolean leftOut;
    private @Nullable List<Piece> found;

    PlacementSearch(DrillPosition start, Umpire umpire, Reach reach, Predicate<Piece> allowed) {
        this.start = start;
        this.umpire = umpire;
        this.reach = reach;
        this.allowed = allowed;
        distance = new Distance(umpire);
        lastT = start.queue().lastIndexOf(Shape.T);
        begin();
    }

    private void begin() {
        nodes.add(new Node(null, null, new State(start.stack(), start.held(), 0), start.lines(), 0));
        placed = start.pieces();
        leftOut = false;
    }

    @Override
    public boolean step() {
        extend(nodes.get(extended++));
        if (found != null || extended < nodes.size()) {
            return found == null;
        }
        keepNearest();
        nodes = deeper;
        deeper = new ArrayList<>();
        known.clear();
        extended = 0;
        tooFar = Distance.NEVER;
        placed++;
        if (nodes.isEmpty() && leftOut) {
            width *= WIDENING;
            begin();
        }
        return !nodes.isEmpty();
    }

    /** Whatever it is to hold or not, the piece in play must have room to enter. */
    private void extend(Node node) {
        List<Shape> queue = start.queue();
        Shape held = node.state().held();
        int index = node.state().index();
        Shape inPlay = index < queue.size() ? queue.get(index) : requireNonNull(held);
        if (!node.state().stack().fits(Piece.entering(inPlay, Field.VISIBLE_ROWS))) {
            return;
        }
        if (index == queue.size()) {
            extend(node, inPlay, null, index);
            return;
        }
        extend(node, inPlay, held, index + 1);
        if (held != null && held != inPlay) {
            extend(node, held, inPlay, index + 1);
        } else if (held == null && index + 1 < queue.size()) {
            extend(node, queue.get(index + 1), inPlay, index + 2);
        }
    }

    private void extend(Node node, Shape shape, @Nullable Shape held, int index) {
        Stack stack = node.state().stack();
        reach.find(stack, shape, (turns, x, y, spin) -> {
            var place = new Piece(shape, turns, x, y);
            if (found == null && y < Field.VISIBLE_ROWS && allowed.test(place)) {
                boolean mini = umpire.aim().spin() == Spin.MINI && spin == Spin.FULL && reach.allowsMini(stack, place);
                weigh(node, place, mini ? Spin.MINI : spin, held, index);
            }
        });
    }

    private void weigh(Node node, Piece place, Spin spin, @Nullable Shape held, int index) {
        int rows = tried.copyFrom(node.state().stack()).place(place.form(), place.x(), place.y());
        int lines = node.lines() + rows;
        if (umpire.isMet(tried, rows, spin, lines, placed + 1)) {
            found = wayTo(node, place);
            return;
        }
        int left = start.queue().size() - index + (held == null ? 0 : 1);
        int far = umpire.isAstray(tried, placed + 1)
                ? Distance.NEVER
                : distance.of(tried, lines, placed + 1, left, held == Shape.T || index <= lastT);
        if (far < tooFar && !known.contains(new State(tried, held, index))) {
            var state = new State(new Stack().copyFrom(tried), held, index);
            known.add(state);
            deeper.add(new Node(node, place, state, lines, far));
            if (deeper.size() > 2 * width) {
                keepNearest();
            }
        }
    }

    private void keepNearest() {
        deeper.sort(Comparator.comparingInt(Node::distance));
        while (deeper.size() > width) {
            Node dropped = deeper.remove(deeper.size() - 1);
            known.remove(dropped.state());
            tooFar = dropped.distance();
            leftOut = true;
        }
    }

    private static List<Piece> wayTo(Node last, Piece place) {
        var pieces = new ArrayList<>(List.of(place));
        for (Node node = last; node != null && node.place() != null; node = node.before()) {
            pieces.add(0, node.place());
        }
        return pieces;
    }

    @Override
    public @Nullable List<Piece> found() {
        return found;
    }
}
