package masume.blocks.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.reach.Placement;

/** The bot's placements as taps, for tests that play through a page's keys. */
public final class Keying {
    private Keying() {}

    /** A hold, or all that places the piece in play. */
    public static List<Command> next(Game game) {
        var search = new Search(Sight.of(game, 0, false), Style.ATTACK, 3, 4);
        search.finish();
        Placement move = search.move(0);
        if (move == null || move.place().shape() != game.piece().shape()) {
            return List.of(move == null ? Command.HARD_DROP : Command.HOLD);
        }
        return keysFor(
                Routes.between(game.piece(), move.place(), move.spin(), game.field(), false),
                game.piece(),
                game.field());
    }

    /** Wherever the route is lower than its command leads, soft drops follow. */
    public static List<Command> keysFor(List<Routes.Step> route, Piece start, Field field) {
        var keys = new ArrayList<Command>();
        Piece at = start;
        for (Routes.Step step : route) {
            int quarters = List.of(Command.TURN_RIGHT, Command.HALF_TURN, Command.TURN_LEFT)
                            .indexOf(step.command())
                    + 1;
            int row = quarters > 0
                    ? Mode.VERSUS.rules().turn(at, quarters, field).piece().y()
                    : at.y();
            keys.addAll(step.command() == Command.SOFT_DROP ? List.of() : List.of(step.command()));
            keys.addAll(Collections.nCopies(Math.max(0, row - step.piece().y()), Command.SOFT_DROP));
            at = step.piece();
        }
        keys.add(Command.HARD_DROP);
        return keys;
    }
}
