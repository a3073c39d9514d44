package masume.blocks.bot;

import java.util.List;
import java.util.function.IntSupplier;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.Input;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.play.Run;
import masume.blocks.reach.Placement;
import masume.blocks.versus.BotSetting;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** Plays a game by the same commands as a person. It thinks one step in each millisecond of the game, so no frame waits long. */
public final class BotPlayer {
    /** A mistake is one of the next best placements. */
    private static final int MISTAKES = 5;

    private static final int SLOWEST_KEY_MILLIS = 120;

    private final Run run;
    private final Game game;
    private final Skill skill;
    private final int millisPerPiece;
    private final IntSupplier incoming;
    private final int seed;
    private int placed = -1;
    private int dropAt;
    private int nextKeyAt;
    private boolean sinks;
    private int rank;
    private @Nullable Search search;
    private @Nullable Placement move;

    /** From where the piece should be now. */
    private @Nullable List<Routes.Step> route;

    /** The supplier reads its meter. The seed decides its mistakes. */
    public BotPlayer(Run run, BotSetting setting, int seed, IntSupplier incoming) {
        this.run = run;
        skill = Skill.ofLevel(setting.skill());
        millisPerPiece = setting.millisPerPiece();
        this.seed = seed;
        this.incoming = incoming;
        game = run.game();
    }

    public void playUntil(int moment) {
        while (game.millis() < moment && !game.isOver()) {
            if (placed != game.tally().pieces()) {
                beginPiece();
            }
            if (search != null) {
                think(search);
            } else if (game.millis() >= nextKeyAt) {
                pressNextKey();
            }
            game.tick();
        }
    }

    private void beginPiece() {
        placed = game.tally().pieces();
        dropAt = game.millis() + millisPerPiece - 1;
        sinks = Sight.sinks(game, game.field().height());
        var luck = new Rng(Rng.mix(seed) + placed);
        rank = luck.below(100) < skill.mistakesInHundred ? 1 + luck.below(MISTAKES) : 0;
        search = rank > 0 ? glance() : search(skill.depth, skill.width);
    }

    private Search glance() {
        return search(1, rank + 1);
    }

    private Search search(int depth, int width) {
        return new Search(Sight.of(game, incoming.getAsInt(), sinks), Style.ATTACK, depth, width);
    }

    private void think(Search thought) {
        if (!thought.step()) {
            move = thought.move(rank);
            search = null;
            route = null;
            nextKeyAt = game.millis();
        }
    }

    private void pressNextKey() {
        if (move == null) {
            run.apply(Command.HARD_DROP);
        } else if (move.place().shape() != game.piece().shape()) {
            run.apply(Command.HOLD);
        } else {
            sinkTo(sinks ? 0 : game.piece().y());
            if (placed == game.tally().pieces() && !game.isOver()) {
                steer(move);
            }
        }
    }

    private void steer(Placement wanted) {
        if (route == null || !isAt(route.get(0).piece())) {
            route = Routes.between(game.piece(), wanted.place(), wanted.spin(), game.field(), sinks);
        }
        if (route == null) {
            // It has fallen past the way there.
            search = glance();
            return;
        }
        int keys = keysOf(route);
        int gap = Math.min(SLOWEST_KEY_MILLIS, Math.max(0, dropAt - game.millis()) / Math.max(1, keys - 1));
        Command command = keys == 1 ? Command.HARD_DROP : route.get(1).command();
        boolean drops = command == Command.HARD_DROP || command == Command.SOFT_DROP;
        nextKeyAt = dropAt - (keys - 1) * gap;
        if (drops && nextKeyAt > game.millis()) {
            // The time that is left over is spent in the air.
            return;
        }
        nextKeyAt = game.millis() + gap;
        route.remove(0);
        if (command == Command.SOFT_DROP) {
            sinkTo(route.get(0).piece().y());
        } else {
            run.apply(command);
        }
    }

    private boolean isAt(Piece piece) {
        return game.piece().turns() == piece.turns() && game.piece().fillsSameCellsAs(piece);
    }

    /** With the hard drop, which takes the place of any soft ones at the end. */
    private static int keysOf(List<Routes.Step> steps) {
        int keys = steps.size();
        while (keys > 1 && steps.get(keys - 1).command() == Command.SOFT_DROP) {
            keys--;
        }
        return keys;
    }

    private void sinkTo(int row) {
        Input input = Command.SOFT_DROP;
        while (placed == game.tally().pieces()
                && game.piece().y() > row
                && !game.field().isResting(game.piece())
                && run.apply(input)) {
            input = Input.Repeat.SOFT_DROP;
        }
    }
}
