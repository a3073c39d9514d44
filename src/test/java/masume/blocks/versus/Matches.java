package masume.blocks.versus;

import java.util.function.IntConsumer;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.bot.BotPlayer;
import masume.blocks.bot.Skill;
import masume.blocks.play.OnePieceBot;
import masume.blocks.play.Run;

/** Rounds and matches between made-up players. */
public final class Matches {
    /** Given a side of a round, something that plays it up to a moment. */
    public interface Player {
        IntConsumer seat(MatchRound round, Side side);
    }

    private Matches() {}

    public static Player bot(Skill skill) {
        return bot(skill.level());
    }

    public static Player bot(BotSetting setting) {
        return (round, side) -> new BotPlayer(
                round.run(side),
                setting,
                round.run(side).game().setup().seed() + side.ordinal(),
                () -> round.meter(side).waiting())::playUntil;
    }

    /** The bot of the start screen, which steers each piece at once and drops it when its time is up. */
    public static Player onePiece(int millisPerPiece) {
        return (round, side) -> {
            Run run = round.run(side);
            Game game = run.game();
            var bot = new OnePieceBot(game);
            return moment -> {
                while (game.millis() < moment && !game.isOver()) {
                    if (game.millis() % millisPerPiece == 0) {
                        if (game.millis() > 0) {
                            run.apply(Command.HARD_DROP);
                        }
                        for (Command next = bot.nextCommand(); next != Command.HARD_DROP; next = bot.nextCommand()) {
                            run.apply(next);
                        }
                    }
                    game.tick();
                }
            };
        };
    }

    public static MatchRound play(MatchRound round, Player first, Player second) {
        IntConsumer one = first.seat(round, Side.FIRST);
        IntConsumer two = second.seat(round, Side.SECOND);
        for (int moment = 16; !round.isOver(); moment += 16) {
            one.accept(moment);
            two.accept(moment);
        }
        return round;
    }

    public static Match play(int seed, Player first, Player second) {
        var match = new Match(seed);
        while (play(match.latest(), first, second).isOver() && !match.isOver()) {
            match.addRound();
        }
        return match;
    }

    public static Match replayed(String replay) {
        var playback = new MatchPlayback(MatchReplay.decode(replay));
        playback.finish();
        return playback.end();
    }

    /** Each round's winner and length, and each side's attack and pieces. */
    public static String summary(Match match) {
        var summary = new StringBuilder();
        for (int i = 0; i < match.size(); i++) {
            Side winner = match.round(i).winner();
            summary.append(winner == null ? "none" : winner.name())
                    .append(' ')
                    .append(match.round(i).millis())
                    .append(", ");
        }
        Effort first = match.effort(Side.FIRST);
        Effort second = match.effort(Side.SECOND);
        return summary + "attack " + first.attack() + " to " + second.attack() + ", pieces " + first.pieces() + " to "
                + second.pieces();
    }
}
