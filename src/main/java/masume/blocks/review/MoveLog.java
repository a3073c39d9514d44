package masume.blocks.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.bot.Sight;
import masume.blocks.drill.Drill;
import masume.blocks.play.Playback;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.reach.Placement;
import masume.blocks.versus.MatchPlayback;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** Plays a replay through, and writes its player's moves down. */
public final class MoveLog implements Work {
    /** Of a longer game, the last so many are kept. */
    public static final int MOST_MOVES = 2000;

    private final List<PlayedMove> moves = new ArrayList<>();

    /** One for each round. */
    private final List<Game> games = new ArrayList<>();

    private final Mode mode;
    private Work playing = () -> false;

    private int dropped;

    /** As the turn in hand began. */
    private @Nullable Shape held;

    private int begunAt;

    private MoveLog(Mode mode) {
        this.mode = mode;
    }

    public static MoveLog of(Replay replay) {
        if (!replay.setup().mode().hasFinesse()) {
            throw new Refusal("coach.classic");
        }
        var log = new MoveLog(replay.setup().mode());
        Playback playback = Playback.judged(replay);
        playback.end().listen(log.listenerFor(playback.end(), () -> 0));
        log.playing = playback;
        return log;
    }

    /** The side is that of whoever made the link. */
    public static MoveLog of(MatchReplay replay) {
        var log = new MoveLog(Mode.VERSUS);
        var playback = new MatchPlayback(replay);
        Side side = replay.teller();
        log.playing = () -> {
            MatchRound latest = playback.end().latest();
            if (log.games.size() < playback.end().size()) {
                latest.listen(
                        side,
                        log.listenerFor(
                                latest.run(side).judged(),
                                () -> latest.meter(side).waiting()));
            }
            return playback.step();
        };
        return log;
    }

    /** For the next round, or the only one. */
    private Consumer<GameEvent> listenerFor(Run run, IntSupplier incoming) {
        games.add(run.game());
        held = null;
        begunAt = 0;
        Game game = run.game();
        return event -> {
            if (event instanceof GameEvent.Locked lock) {
                add(moveOf(lock, run, incoming.getAsInt()));
            } else if (event == GameEvent.Simple.UNDONE) {
                while (!moves.isEmpty() && dropped + moves.size() > game.tally().pieces()) {
                    moves.remove(moves.size() - 1);
                }
            }
            if (event instanceof GameEvent.Locked
                    || event == GameEvent.Simple.UNDONE
                    || event == GameEvent.Simple.WIPED) {
                held = game.held();
                begunAt = game.millis();
            }
        };
    }

    private PlayedMove moveOf(GameEvent.Locked lock, Run run, int incoming) {
        Game game = run.game();
        Shape placed = lock.piece().shape();
        List<Shape> queue = game.coming(Drill.PIECES_OF_A_MOMENT);
        if (!game.canHold() && held == null) {
            queue.add(0, placed);
        }
        queue.add(0, game.canHold() ? placed : requireNonNull(game.held()));
        Field field = game.field().without(lock.piece());
        var start = new Start(
                field, queue.subList(0, Drill.PIECES_OF_A_MOMENT), game.canHold() || held == null ? held : placed);
        return new PlayedMove(
                games.size() - 1,
                game.millis(),
                game.millis() - begunAt,
                start,
                game.tally(),
                incoming,
                Sight.sinks(game, field.height()),
                new Placement(lock.piece(), lock.spin()),
                run.technique().spentKeys(),
                run.technique().advice());
    }

    private void add(PlayedMove move) {
        moves.add(move);
        if (moves.size() > MOST_MOVES) {
            moves.remove(0);
            dropped++;
        }
    }

    @Override
    public boolean step() {
        return playing.step();
    }

    @Override
    public int percent() {
        return playing.percent();
    }

    public Mode mode() {
        return mode;
    }

    /** A sprint that has topped out was lost by its stack, and not by its pace. */
    public boolean isAboutPace() {
        return mode.isSprint() && games.get(0).phase() != Game.Phase.TOPPED_OUT;
    }

    public List<PlayedMove> moves() {
        return moves;
    }

    /** How many came before the first that is kept. */
    public int dropped() {
        return dropped;
    }

    /** Whether the next move is on the field that this one has left: not at the end of a round, or after a sweep. */
    boolean goesOnAfter(int index) {
        return !endsRound(index) && cellsGainedAfter(index) >= 0;
    }

    private boolean endsRound(int index) {
        return index + 1 == moves.size()
                || moves.get(index + 1).round() != moves.get(index).round();
    }

    /** The rows of garbage that rose after this move. */
    int risenAfter(int index) {
        return Math.max(0, cellsGainedAfter(index)) / (Field.WIDTH - 1);
    }

    private int cellsGainedAfter(int index) {
        PlayedMove move = moves.get(index);
        Field next = endsRound(index)
                ? games.get(move.round()).field()
                : moves.get(index + 1).start().field();
        int cells = 0;
        for (int y = next.height() - 1; y >= 0; y--) {
            cells += Integer.bitCount(next.row(y));
        }
        return cells - move.outcome().stack().cells();
    }
}
