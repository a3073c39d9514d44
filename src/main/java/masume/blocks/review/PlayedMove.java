package masume.blocks.review;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Mode;
import masume.blocks.Piece;
import masume.blocks.Start;
import masume.blocks.Tally;
import masume.blocks.bot.Sight;
import masume.blocks.play.Finesse;
import masume.blocks.reach.Placement;
import masume.blocks.reach.Stack;
import masume.blocks.versus.Attack;
import org.jspecify.annotations.Nullable;

/**
 * One placement of a game.
 *
 * @param round of a match, from 0
 * @param millis when it locked
 * @param took since the lock before
 * @param start the field and the pieces as its turn began, with more of the queue than was in sight
 * @param tally at that moment
 * @param incoming the rows of garbage that were waiting
 * @param keys its shifts and turns
 * @param shortest the keys that would have done, if it took more
 */
public record PlayedMove(
        int round,
        int millis,
        int took,
        Start start,
        Tally tally,
        int incoming,
        boolean sinks,
        Placement placement,
        int keys,
        @Nullable List<Finesse.Stroke> shortest) {
    private static final int PREVIEWS = Mode.VERSUS.rules().previews();

    public Piece place() {
        return placement.place();
    }

    Outcome outcome() {
        return outcomeOf(placement);
    }

    /** Of any placement in its stead. */
    Outcome outcomeOf(Placement other) {
        Stack stack = before();
        int rows = stack.place(
                other.place().form(), other.place().x(), other.place().y());
        boolean difficult = other.spin().isDifficultWith(rows);
        return new Outcome(
                other,
                stack,
                rows,
                Attack.of(rows, other.spin(), stack.isEmpty(), difficult && tally.chain() > 0, tally.combo() + 1));
    }

    Stack before() {
        return Stack.of(start.field());
    }

    /** The game leaves a new piece one row lower where it can. */
    Sight sight() {
        Piece entering = Piece.entering(start.queue().get(0), Field.VISIBLE_ROWS);
        Piece inPlay = start.field().isResting(entering) ? entering : entering.moved(0, -1);
        return new Sight(
                before(), inPlay, true, start.held(), start.queue().subList(1, 1 + PREVIEWS), tally, incoming, sinks);
    }
}
