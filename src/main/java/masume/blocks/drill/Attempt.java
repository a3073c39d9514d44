package masume.blocks.drill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.Tally;
import masume.blocks.play.Run;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/** A drill as it is played, with every placement kept for undo and redo. */
public final class Attempt {
    public enum Outcome {
        OPEN,
        SOLVED,
        /** Every piece is placed, and there was nothing to reach. */
        PLAYED_OUT,
        OUT_OF_PIECES,
        TOPPED_OUT,
        /** A piece lies outside the shape, or a stack that was to be clean has a new hole. */
        ASTRAY
    }

    /** How things stood after a placement, or at the start. */
    private record Turn(Run run, @Nullable Piece placed, Outcome outcome) {}

    private static final int MOST_TURNS = 1000;

    private final List<Turn> turns = new ArrayList<>();
    private final Umpire umpire;
    private final boolean hasGoal;

    private final BiConsumer<GameEvent, Game> listener;
    private Run run;
    private int current;
    private @Nullable Piece dropped;
    private GameEvent.@Nullable Locked lock;

    /** The seed deals the bags, if there is no queue. */
    public Attempt(Drill drill, int page, int seed, BiConsumer<GameEvent, Game> listener) {
        this.listener = listener;
        umpire = new Umpire(drill);
        hasGoal = drill.hasGoal();
        run = new Run(drill.startAt(page), seed);
        turns.add(new Turn(run, null, run.game().isOver() ? Outcome.TOPPED_OUT : Outcome.OPEN));
        goTo(0);
    }

    /** Keys the drill's solution in, as far as that can be done. */
    public static Attempt ofSolution(Drill drill) {
        var attempt = new Attempt(drill, 0, 0, (event, game) -> {});
        for (Piece place : drill.solution()) {
            if (attempt.outcome() != Outcome.OPEN || !attempt.place(place)) {
                break;
            }
        }
        return attempt;
    }

    private boolean place(Piece place) {
        if (game().piece().shape() != place.shape()) {
            run.apply(Command.HOLD);
        }
        List<Routes.Step> route = routeTo(place);
        if (route == null) {
            return false;
        }
        for (int i = 1; i < route.size(); i++) {
            Routes.Step step = route.get(i);
            do {
                run.apply(step.command());
            } while (game().piece().y() > step.piece().y());
        }
        run.apply(Command.HARD_DROP);
        return judge();
    }

    /** From where the piece in play is now. Null if it is another piece, or cannot get there. */
    public @Nullable List<Routes.Step> routeTo(Piece place) {
        if (game().isOver() || game().piece().shape() != place.shape()) {
            return null;
        }

        return Routes.between(game().piece(), place, umpire.aim().spinOf(place.shape()), game().field(), false);
    }

    /** Another after each undo and redo. */
    public Run run() {
        return run;
    }

    public Game game() {
        return run.game();
    }

    public Outcome outcome() {
        // A hold can bring in a piece for which there is no room.
        return turns.get(current).outcome() == Outcome.OPEN && game().isOver()
                ? Outcome.TOPPED_OUT
                : turns.get(current).outcome();
    }

    /** To be called after each input. Tells whether that has placed a piece. */
    public boolean judge() {
        if (dropped == null) {
            return false;
        }
        while (canRedo()) {
            turns.remove(turns.size() - 1);
        }
        turns.add(new Turn(new Run(run), dropped, outcomeNow()));
        if (turns.size() > MOST_TURNS) {
            // The start stays, for a retry.
            turns.remove(1);
        }
        current = turns.size() - 1;
        dropped = null;
        lock = null;
        return true;
    }

    private Outcome outcomeNow() {
        Stack stack = Stack.of(game().field());
        Tally tally = game().tally();
        if (lock != null && umpire.isMet(stack, lock.rows(), lock.spin(), tally.lines(), tally.pieces())) {
            return Outcome.SOLVED;
        }
        if (game().phase() == Game.Phase.TOPPED_OUT) {
            return Outcome.TOPPED_OUT;
        }
        if (umpire.isAstray(stack, tally.pieces())) {
            return Outcome.ASTRAY;
        }
        return !game().isOver() ? Outcome.OPEN : hasGoal ? Outcome.OUT_OF_PIECES : Outcome.PLAYED_OUT;
    }

    public List<Piece> placed() {
        var placed = new ArrayList<Piece>();
        for (int i = 1; i <= current; i++) {
            placed.add(requireNonNull(turns.get(i).placed()));
        }
        return placed;
    }

    /** As it stood after so many placements, or null if the attempt had ended by then. It is not to be played on. */
    public @Nullable Game openGameAt(int turn) {
        return turns.get(turn).outcome() == Outcome.OPEN ? turns.get(turn).run().game() : null;
    }

    /** How many placements lie behind. */
    public int turn() {
        return current;
    }

    public boolean canRedo() {
        return current < turns.size() - 1;
    }

    /** The nearest turn that there is. Those after it can be redone. */
    public void goTo(int turn) {
        current = Math.max(0, Math.min(turns.size() - 1, turn));
        run = new Run(turns.get(current).run());
        run.listen(this::hear);
    }

    private void hear(GameEvent event) {
        if (event instanceof GameEvent.Dropped drop) {
            dropped = drop.piece();
        } else if (event instanceof GameEvent.Locked locked) {
            lock = locked;
        }
        listener.accept(event, game());
    }
}
