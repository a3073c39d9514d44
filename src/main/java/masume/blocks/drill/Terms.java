package masume.blocks.drill;

import org.jspecify.annotations.Nullable;

/**
 * What a drill says beyond its field, its pieces and its goal.
 *
 * @param queues those from which each try is dealt, if there are several
 * @param mirrors its mirror image counts too
 * @param height of a perfect clear, as the author has stated it; or 0
 * @param writtenRows how many, if the top one is empty, since the field does not show that; or 0
 */
public record Terms(@Nullable QueuePattern queues, boolean mirrors, int height, int writtenRows) {
    public static final Terms NONE = new Terms(null, false, 0, 0);

    Terms withQueues(@Nullable QueuePattern other) {
        return new Terms(other, mirrors, height, writtenRows);
    }

    Terms withMirror(boolean allowed) {
        return new Terms(queues, allowed, height, writtenRows);
    }

    Terms withHeight(int other) {
        return new Terms(queues, mirrors, other, writtenRows);
    }

    Terms withRows(int other) {
        return new Terms(queues, mirrors, height, other);
    }
}
