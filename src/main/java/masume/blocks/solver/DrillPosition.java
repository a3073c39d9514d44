package masume.blocks.solver;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.Shape;
import masume.blocks.drill.Aim;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/**
 * A drill between two placements.
 *
 * @param queue from the piece in play on
 * @param goesOn more pieces follow those, so nothing is impossible for want of them
 */
record DrillPosition(Stack stack, @Nullable Shape held, List<Shape> queue, boolean goesOn, int lines, int pieces) {
    /** Of endless bags, this is enough for the longest goal. */
    private static final int MOST_PIECES = 3 * Aim.MOST_LINES;

    static DrillPosition of(Game game) {
        List<Shape> queue = game.coming(MOST_PIECES);
        queue.add(0, game.piece().shape());
        return new DrillPosition(
                Stack.of(game.field()),
                game.held(),
                queue,
                queue.size() > MOST_PIECES,
                game.tally().lines(),
                game.tally().pieces());
    }

    /** The held piece, and then the queue. Each turn plays one of the first two that are left, whether the hold is empty or not. */
    static List<Shape> dealt(@Nullable Shape held, List<Shape> queue) {
        var dealt = new ArrayList<>(queue);
        if (held != null) {
            dealt.add(0, held);
        }
        return dealt;
    }
}
