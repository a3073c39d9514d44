package masume.blocks.presenter;

import java.util.function.BooleanSupplier;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.OnePieceBot;
import masume.page.Environment;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;

/** The bot's game behind the start screen. */
final class Demo {
    private static final int MILLIS_PER_COMMAND = 130;

    private final Clock clock;
    private final BooleanSupplier wanted;
    private final Game game;
    private final OnePieceBot bot;
    private double lastCommandAt;
    private boolean visible = true;

    Demo(Environment page, BooleanSupplier wanted, Runnable redraw) {
        this.clock = page.clock();
        this.wanted = wanted;
        game = new Game(new Setup(Mode.ZEN, page.entropy().seed(), 1), event -> {});
        bot = new OnePieceBot(game);
        page.visibility().onHidden(() -> visible = false);
        page.visibility().onShown(() -> {
            visible = true;
            redraw.run();
        });
    }

    boolean isRunning() {
        return visible && wanted.getAsBoolean();
    }

    /** Null while it is not running. */
    @Nullable
    Game advance() {
        if (isRunning() && clock.now() - lastCommandAt >= MILLIS_PER_COMMAND) {
            lastCommandAt = clock.now();
            game.apply(bot.nextCommand());
        }
        return isRunning() ? game : null;
    }
}
