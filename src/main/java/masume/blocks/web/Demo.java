package masume.blocks.web;

import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Bot;
import masume.browser.Chance;
import masume.browser.Page;
import masume.browser.Presence;
import masume.browser.Setting;
import org.teavm.jso.browser.Performance;

/** The bot's game behind the start screen. */
final class Demo {
    private static final int MILLIS_PER_COMMAND = 130;

    private final Setting enabled = new Setting("blocks.demo");
    private final boolean calm = Page.prefersReducedMotion();
    private final Game game = new Game(new Setup(Mode.ZEN, Chance.seed(), 1), event -> {});
    private final Bot bot = new Bot(game);
    private double lastCommandAt;
    private boolean visible = true;

    Demo(Runnable redraw) {
        enabled.onChange(redraw);
        Presence.onHidden(() -> visible = false);
        Presence.onShown(() -> {
            visible = true;
            redraw.run();
        });
    }

    boolean isRunning() {
        return visible && !calm && enabled.isOn();
    }

    Game advance() {
        if (Performance.now() - lastCommandAt >= MILLIS_PER_COMMAND) {
            lastCommandAt = Performance.now();
            game.apply(bot.nextCommand());
        }
        return game;
    }
}
