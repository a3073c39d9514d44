package masume.blocks.review;

import masume.blocks.reach.Placement;
import org.jspecify.annotations.Nullable;

/**
 * A move that has cost much.
 *
 * @param better null where it was the time that was wrong, and not the place
 * @param cost in the unit of its judge
 */
public record CostlyMove(
        int index, Drawback drawback, @Nullable Placement better, int cost) {}
