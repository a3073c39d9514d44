package masume.blocks.play;

import java.util.Random;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.HandlingSettings;
import masume.blocks.Mode;
import masume.blocks.Setup;

/** Made-up players, whose timing is as uneven as a person's. */
public final class Players {
    private Players() {}

    /** The bot's placements, by taps, with some dithering and soft dropping: more keys than any good player uses. */
    public static Run clumsy(Setup setup, int mostMillis) {
        var random = new Random(setup.seed());
        var controller = new Controller(Run.judged(setup), new HandlingSettings(167, 33, 20), 0);
        Game game = controller.run().game();
        var bot = new OnePieceBot(game);
        while (!game.isOver() && game.millis() < mostMillis) {
            controller.advanceTo(game.millis() + 40 + random.nextInt(300));
            if (game.phase() == Game.Phase.FALLING) {
                Command command = bot.nextCommand();
                if (command == Command.HARD_DROP && random.nextBoolean()) {
                    controller.press(Command.SOFT_DROP);
                    controller.advanceTo(game.millis() + random.nextInt(300));
                    controller.release(Command.SOFT_DROP);
                }
                controller.press(command);
                controller.release(command);
            }
        }
        return controller.run();
    }

    public static Run mashing(Setup setup) {
        var random = new Random(setup.seed());
        var wish = new HandlingSettings(20 + random.nextInt(200), random.nextInt(3) * 16, 2 + random.nextInt(40));
        var controller = new Controller(Run.judged(setup), wish, 0);
        for (int step = 0; step < 600; step++) {
            controller.advanceTo(controller.run().game().millis() + random.nextInt(3) * random.nextInt(150));
            controller.press(Command.values()[random.nextInt(9)]);
            controller.release(Command.values()[random.nextInt(3)]);
        }
        return controller.run();
    }

    /** A Zen game of so many commands in turn, evenly spread over the time. */
    public static Replay machine(int count, int millis, Command... commands) {
        var steps = new StepWriter();
        for (int i = 0; i < count; i++) {
            steps.add((int) ((long) i * millis / count), commands[i % commands.length]);
        }
        return new Replay(new Setup(Mode.ZEN, 1, 1), millis, count, steps.bytes());
    }

    /** The game as it stood at the end, ready to be played on. */
    public static Run endOf(Replay replay) {
        Playback playback = Playback.judged(replay);
        playback.finish();
        return playback.end();
    }
}
