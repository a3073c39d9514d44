package masume.blocks.versus;

import java.util.function.Consumer;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.play.Playback;
import masume.blocks.play.Run;
import org.jspecify.annotations.Nullable;

/** A sprint beside someone else's replay of the same one. No garbage passes, and the player may finish after losing. */
public final class Race implements Contest {
    private final Playback replay;
    private final Run own;
    private Run ghost;

    /** The replay's work must be done. */
    public Race(Playback replay) {
        this(replay, new Run(replay.end().game().setup()));
    }

    /** One that is under way. */
    public Race(Playback replay, Run own) {
        this.replay = replay;
        this.own = own;
        ghost = replay.at(own.game().millis());
    }

    public void follow(int millis) {
        ghost = replay.at(millis);
    }

    /** The ghost's whole game, however far it has been shown. */
    public Game target() {
        return replay.end().game();
    }

    @Override
    public Run run(Side side) {
        return side == Side.FIRST ? own : ghost;
    }

    @Override
    public void listen(Side side, Consumer<GameEvent> listener) {
        run(side).listen(listener);
    }

    @Override
    public int limit(Side side) {
        return own.game().millis() + Exchange.DELAY_MILLIS;
    }

    @Override
    public Meter meter(Side side) {
        return new Meter(0, 0);
    }

    @Override
    public Effort effort(Side side) {
        return Effort.of(run(side).game());
    }

    @Override
    public boolean isOver() {
        return own.game().isOver();
    }

    /** If neither has finished, the one who has come further. */
    @Override
    public @Nullable Side winner() {
        int lead = isFinished(target()) || isFinished(own.game())
                ? timeOf(target()) - timeOf(own.game())
                : target().rowsToGo() - own.game().rowsToGo();
        return !isOver() || lead == 0 ? null : lead > 0 ? Side.FIRST : Side.SECOND;
    }

    public static boolean isFinished(Game game) {
        return game.rowsToGo() == 0;
    }

    private static int timeOf(Game game) {
        return isFinished(game) ? game.millis() : Integer.MAX_VALUE;
    }
}
