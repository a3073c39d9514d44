package masume.blocks.play;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Input;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Start;
import org.jspecify.annotations.Nullable;

/** A game together with its record: every input that it was given and, if it is judged, how well the keys were used. */
public final class Run {
    /** Null in a copy and in a drill, of which no replay is made. */
    private final @Nullable StepWriter record;

    private final Game game;
    private final List<Integer> lineTimes = new ArrayList<>();
    private @Nullable Technique technique;
    private Consumer<GameEvent> listener = event -> {};
    private Consumer<Input> witness = input -> {};

    public Run(Run other) {
        record = null;
        lineTimes.addAll(other.lineTimes);
        technique = other.technique == null ? null : other.technique.copy();
        game = new Game(other.game, this::observe);
    }

    public Run(Setup setup) {
        record = new StepWriter();
        game = new Game(setup, this::observe);
    }

    /** A drill. The seed deals its bags, if it has no queue. */
    public Run(Start start, int seed) {
        record = null;
        // A start without room ends the game while it is being made, before there is anything to observe.
        game = new Game(new Game(new Setup(Mode.DRILL, seed, 1), start, event -> {}), this::observe);
    }

    /** One that has a {@link #technique}. The others spare their pages its code. */
    public static Run judged(Setup setup) {
        return new Run(setup).judged();
    }

    /** The same for this run, before its first input. */
    public Run judged() {
        technique = new Technique(game.rules());
        return this;
    }

    public Game game() {
        return game;
    }

    public Technique technique() {
        return requireNonNull(technique);
    }

    /** When each line of a race for lines was cleared. The list is this run's own: do not change it. */
    public List<Integer> lineTimes() {
        return lineTimes;
    }

    public void listen(Consumer<GameEvent> next) {
        listener = next;
    }

    /** Is told of each input that a replay would keep. */
    public void witness(Consumer<Input> next) {
        witness = next;
    }

    /** A key press is kept even if it did nothing, since it still counts as a key. */
    public boolean apply(Input input) {
        boolean repeat = input instanceof Input.Repeat;
        if (game.phase() != Game.Phase.FALLING || !game.allows(input.command())) {
            return false;
        }
        if (technique != null && !repeat) {
            technique.count(input);
        }
        int pieces = game.tally().pieces();
        boolean changed = game.apply(input);
        if (record != null && (changed || !repeat)) {
            record.add(game.millis(), input);
            witness.accept(input);
        }
        if (technique != null && changed && repeat && pieces == game.tally().pieces()) {
            technique.count(input);
        }
        return changed;
    }

    public Replay replay() {
        return new Replay(game.setup(), game.millis(), requireNonNull(record).count(), record.bytes());
    }

    private void observe(GameEvent event) {
        if (technique != null) {
            technique.observe(event, game);
        }
        Mode mode = game.setup().mode();
        while (mode.isSprint()
                && lineTimes.size() < Math.min(game.tally().lines(), mode.goal().lines())) {
            lineTimes.add(game.millis());
        }
        listener.accept(event);
    }
}
