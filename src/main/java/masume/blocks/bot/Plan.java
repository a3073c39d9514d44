package masume.blocks.bot;

import masume.blocks.Shape;
import masume.blocks.reach.Placement;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/**
 * Where some placements lead.
 *
 * @param first the placement with which they begin; null before any
 * @param spare the piece that is left over, in hold
 * @param incoming the rows of garbage that they have not cancelled
 * @param earned what their clears were worth
 * @param value that, and the promise of what is left
 */
record Plan(
        @Nullable Placement first,
        Stack stack,
        Shape spare,
        boolean backToBack,
        int combo,
        int incoming,
        int earned,
        int value) {}
