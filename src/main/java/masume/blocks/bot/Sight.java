package masume.blocks.bot;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tally;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/**
 * What a player sees when a piece is to be placed.
 *
 * @param incoming the rows of garbage that wait
 * @param sinks gravity is so strong that a piece lands after every move
 */
public record Sight(
        Stack stack,
        Piece inPlay,
        boolean canHold,
        @Nullable Shape held,
        List<Shape> previews,
        Tally tally,
        int incoming,
        boolean sinks) {
    /** About how long a piece falls while a player thinks and steers. */
    private static final int STEERING_MICROS = 330_000;

    static Sight of(Game game, int incoming, boolean sinks) {
        return new Sight(
                Stack.of(game.field()),
                game.piece(),
                game.canHold(),
                game.held(),
                game.previews(),
                game.tally(),
                incoming,
                sinks);
    }

    /** At the game's present level, above a stack of this height. */
    public static boolean sinks(Game game, int height) {
        return STEERING_MICROS / game.rules().microsPerRow(game.level()) > Math.max(2, Field.VISIBLE_ROWS - 2 - height);
    }
}
