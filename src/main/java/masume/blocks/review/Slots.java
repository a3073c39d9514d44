package masume.blocks.review;

import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;

/** Looks for a T-spin that is ready to be made. */
final class Slots {
    private Slots() {}

    /** The most lines that a T can clear by a spin without a half turn, if that is a double or a triple; otherwise 0. */
    static int linesFor(Stack stack, boolean sinks) {
        int[] most = {0};
        new Reach(sinks, false).find(stack, Shape.T, (turns, x, y, spin) -> {
            if (spin == Spin.FULL) {
                most[0] = Math.max(most[0], new Stack().copyFrom(stack).place(Shape.T.form(turns), x, y));
            }
        });
        return most[0] > 1 ? most[0] : 0;
    }
}
