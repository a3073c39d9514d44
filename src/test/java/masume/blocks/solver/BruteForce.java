package masume.blocks.solver;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.play.Run;

/** Plays a drill in every way that the game's own keys allow, with none of the solver's code. */
final class BruteForce {
    private static final List<Command> MOVES = List.of(
            Command.LEFT, Command.RIGHT, Command.SOFT_DROP, Command.TURN_LEFT, Command.TURN_RIGHT, Command.HALF_TURN);

    private final Drill drill;
    private final boolean halfTurns;
    private final Set<String> failed = new HashSet<>();
    private GameEvent.Locked lock;

    private BruteForce(Drill drill, boolean halfTurns) {
        this.drill = drill;
        this.halfTurns = halfTurns;
    }

    static boolean solves(Drill drill, boolean halfTurns) {
        return new BruteForce(drill, halfTurns).solves(new Run(drill.start(), 0).game());
    }

    private boolean solves(Game game) {
        if (game.isOver()
                || !failed.add(Games.picture(game).replaceAll("[A-Z]", "#")
                        + game.piece().shape()
                        + game.held()
                        + game.tally().pieces())) {
            return false;
        }
        Game swapped = after(game, Command.HOLD);
        return placesSomehow(game) || (!swapped.isOver() && !swapped.canHold() && placesSomehow(swapped));
    }

    private boolean placesSomehow(Game entered) {
        while (entered.piece().y() > entered.field().height() + 3) {
            entered = after(entered, Command.SOFT_DROP);
        }
        var seen = new HashSet<>(Set.of(entered.piece()));
        for (var open = new ArrayDeque<>(List.of(entered)); !open.isEmpty(); ) {
            Game game = open.remove();
            for (Command move : MOVES.subList(0, MOVES.size() - (halfTurns ? 0 : 1))) {
                Game moved = after(game, move);
                boolean isNew = seen.add(moved.piece()) && open.add(moved);
                // Another way into the same place may be another spin.
                if ((isNew || moved.piece().shape() == Shape.T)
                        && moved.field().isResting(moved.piece())
                        && solvesByDropping(moved)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean solvesByDropping(Game game) {
        Game dropped = after(game, Command.HARD_DROP);
        Aim aim = drill.aim();
        boolean met = switch (aim.kind()) {
            case PC -> lock.perfectClear();
            case LINES -> dropped.tally().lines() >= aim.lines();
            case MINI -> lock.spin() == Spin.MINI && lock.rows() > 0;
            case SHAPE -> dropped.field().hasShapeOf(drill.shape());
            case CLEAN ->
                dropped.tally().pieces() == aim.lines()
                        && Games.holesIn(dropped.field()).size()
                                <= Games.holesIn(drill.start().field()).size();
            default -> lock.spin() == Spin.FULL && lock.rows() == aim.lines();
        };
        return met || (aim.kind() != Aim.Kind.CLEAN || dropped.tally().pieces() < aim.lines()) && solves(dropped);
    }

    private Game after(Game game, Command command) {
        var copy = new Game(game, event -> lock = event instanceof GameEvent.Locked locked ? locked : lock);
        copy.apply(command);
        return copy;
    }
}
