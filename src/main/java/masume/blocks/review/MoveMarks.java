package masume.blocks.review;

import masume.blocks.Shape;

/**
 * What the timeline shows at a move. These are facts, and no judgement: a hole may have been the best that there was.
 *
 * @param height of the stack that it left
 * @param hole it covered a cell that no later piece was slid into
 * @param spinMissed the lines that its T could have cleared by a double or triple spin, or 0
 * @param garbage the rows that rose after it
 */
public record MoveMarks(int height, boolean finesse, boolean hole, int spinMissed, int garbage) {
    public enum Kind {
        FINESSE,
        HOLE,
        SPIN,
        GARBAGE
    }

    static MoveMarks of(MoveLog log, int index) {
        PlayedMove move = log.moves().get(index);
        Outcome outcome = move.outcome();
        HoleFate fate = HoleFate.after(log, index);
        int spin =
                move.place().shape() == Shape.T && !outcome.isSpin() ? Slots.linesFor(move.before(), move.sinks()) : 0;
        return new MoveMarks(
                outcome.stack().height(),
                move.shortest() != null,
                fate != null && fate.kind() != HoleFate.Kind.FILLED,
                spin,
                log.risenAfter(index));
    }

    public boolean has(Kind kind) {
        return switch (kind) {
            case FINESSE -> finesse;
            case HOLE -> hole;
            case SPIN -> spinMissed > 0;
            case GARBAGE -> garbage > 0;
        };
    }
}
