package masume.blocks.review;

import masume.blocks.Spin;
import masume.blocks.reach.Placement;
import masume.blocks.reach.Stack;

/** What a placement does: the stack that it leaves, the rows that it clears, and those that it sends. */
record Outcome(Placement placement, Stack stack, int rows, int attack) {
    boolean isSpin() {
        return placement.spin() == Spin.FULL && rows > 0;
    }
}
