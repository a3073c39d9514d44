package masume.blocks.play;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Rules;
import masume.blocks.Shape;

/** The fewest keys that bring a new piece above a place, with nothing in the way. */
public final class Finesse {
    /** One key press. A half turn is left out, so that those who do without it are not faulted. */
    public enum Stroke {
        TAP_LEFT(Command.LEFT),
        TAP_RIGHT(Command.RIGHT),
        HOLD_LEFT(Command.LEFT),
        HOLD_RIGHT(Command.RIGHT),
        TURN_RIGHT(Command.TURN_RIGHT),
        TURN_LEFT(Command.TURN_LEFT);

        private final Command command;

        Stroke(Command command) {
            this.command = command;
        }

        public Command command() {
            return command;
        }
    }

    /** Where some strokes lead. */
    public record Route(Piece piece, List<Stroke> strokes) {}

    private final Field open = new Field();
    private final List<List<Route>> routesByShape = new ArrayList<>();
    private final Rules rules;

    public Finesse(Rules rules) {
        this.rules = rules;
        for (Shape shape : Shape.values()) {
            routesByShape.add(search(shape));
        }
    }

    /** A route to every orientation and column, shortest first. */
    public List<Route> routes(Shape shape) {
        return routesByShape.get(shape.ordinal());
    }

    /** Orientations that fill the same cells count as one place. */
    public List<Stroke> shortest(Piece place) {
        for (Route route : routes(place.shape())) {
            if (route.piece().x() == place.x()
                    && route.piece().form().cells() == place.form().cells()) {
                return route.strokes();
            }
        }
        throw new IllegalArgumentException("outside the field");
    }

    private List<Route> search(Shape shape) {
        var routes = new ArrayList<Route>();
        boolean[] seen = new boolean[4 * Field.WIDTH];
        Piece start = requireNonNull(rules.enter(shape, open));
        seen[start.x()] = true;
        routes.add(new Route(start, new ArrayList<>()));
        for (int i = 0; i < routes.size(); i++) {
            for (Stroke stroke : Stroke.values()) {
                Piece next = after(routes.get(i).piece(), stroke);
                if (rules.allows(stroke.command()) && open.fits(next) && !seen[next.turns() * Field.WIDTH + next.x()]) {
                    seen[next.turns() * Field.WIDTH + next.x()] = true;
                    var strokes = new ArrayList<>(routes.get(i).strokes());
                    strokes.add(stroke);
                    routes.add(new Route(next, strokes));
                }
            }
        }
        return routes;
    }

    private Piece after(Piece piece, Stroke stroke) {
        return switch (stroke) {
            case TAP_LEFT -> piece.moved(-1, 0);
            case TAP_RIGHT -> piece.moved(1, 0);
            case HOLD_LEFT -> piece.moved(-piece.x(), 0);
            case HOLD_RIGHT -> piece.moved(Field.WIDTH - piece.form().width() - piece.x(), 0);
            case TURN_RIGHT, TURN_LEFT -> {
                Rules.Turned turned = rules.turn(piece, stroke == Stroke.TURN_RIGHT ? 1 : 3, open);
                yield turned == null ? piece : turned.piece();
            }
        };
    }
}
