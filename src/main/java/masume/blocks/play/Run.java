package masume.blocks.play;

import java.util.function.Consumer;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Setup;

/** A game together with its record: every command that it was given, and how well the keys were used. */
public final class Run {
    private final Steps steps = new Steps();
    private final Technique technique;
    private final Game game;
    private Consumer<GameEvent> listener = event -> {};

    public Run(Setup setup) {
        technique = new Technique(setup.mode().rules());
        game = new Game(setup, this::observe);
    }

    public Game game() {
        return game;
    }

    public Technique technique() {
        return technique;
    }

    public void listen(Consumer<GameEvent> next) {
        listener = next;
    }

    /** A key press is kept even if it did nothing, since it still counts as a key. */
    public boolean apply(Command command) {
        if (game.phase() != Game.Phase.FALLING || !game.allows(command)) {
            return false;
        }
        if (!command.isRepeat()) {
            technique.count(command);
        }
        int pieces = game.tally().pieces();
        boolean changed = game.apply(command);
        if (changed || !command.isRepeat()) {
            steps.add(game.millis(), command);
        }
        if (changed && command.isRepeat() && pieces == game.tally().pieces()) {
            technique.count(command);
        }
        return changed;
    }

    public Replay replay() {
        return new Replay(game.setup(), steps, steps.size(), game.millis());
    }

    private void observe(GameEvent event) {
        technique.observe(event, game);
        listener.accept(event);
    }
}
