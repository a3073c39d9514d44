package masume.blocks.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Tile;
import masume.blocks.bot.BotPlayer;
import masume.blocks.bot.Skill;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.core.Rng;

/** Games of the bot, as replays. */
public final class BotGames {
    private BotGames() {}

    public static Replay clean(Mode mode, Skill skill, int seed, int millis) {
        var run = new Run(new Setup(mode, seed, 1));
        new BotPlayer(run, skill.level(), seed, () -> 0).playUntil(millis);
        return run.replay();
    }

    /** After so many pieces, one is turned and moved at random and dropped where it covers a cell, or where it seals one in. Then the bot plays on. Null if neither piece can be dropped so. */
    public static Replay withSlip(Mode mode, Skill skill, int seed, int pieces, boolean seals, int millis) {
        var run = new Run(new Setup(mode, seed, 1));
        var bot = new BotPlayer(run, skill.level(), seed, () -> 0);
        Game game = run.game();
        while (game.tally().pieces() < pieces) {
            bot.playUntil(game.millis() + 1);
        }
        var rng = new Rng(seed);
        List<Command> keys = List.of();
        for (int tries = 0; tries < 1000 && !isSlip(game, keys, seals); tries++) {
            keys = new ArrayList<>(Collections.nCopies(tries < 100 ? 0 : 1, Command.HOLD));
            keys.addAll(Collections.nCopies(rng.below(4), Command.TURN_RIGHT));
            keys.addAll(Collections.nCopies(rng.below(6), rng.below(2) == 0 ? Command.LEFT : Command.RIGHT));
            keys.add(Command.HARD_DROP);
        }
        if (!isSlip(game, keys, seals)) {
            return null;
        }
        keys.forEach(run::apply);
        bot.playUntil(millis);
        return run.replay();
    }

    private static boolean isSlip(Game game, List<Command> keys, boolean seals) {
        var trial = new Game(game, event -> {});
        keys.forEach(trial::apply);
        return holes(trial.field(), seals) > holes(game.field(), seals);
    }

    /** Those that are sealed have no way to the open air, however winding. */
    private static int holes(Field field, boolean sealed) {
        Set<Integer> all = Games.holesIn(field);
        var inside = new HashSet<>(all);
        for (int round = 0; sealed && round < all.size(); round++) {
            for (int cell : all) {
                for (int next : List.of(
                        cell % 10 == 0 ? cell : cell - 1,
                        cell % 10 == 9 ? cell : cell + 1,
                        cell < 10 ? cell : cell - 10,
                        cell + 10)) {
                    if (field.tile(next % 10, next / 10) == Tile.EMPTY && !inside.contains(next)) {
                        inside.remove(cell);
                    }
                }
            }
        }
        return inside.size();
    }

    public static GameReview review(MoveLog log) {
        var review = new GameReview(log);
        review.finish();
        return review;
    }
}
