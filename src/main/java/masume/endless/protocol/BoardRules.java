package masume.endless.protocol;

/**
 * The rules of one board. A bounded board lies around the origin.
 *
 * @param width with the height, 0 for a board without edges
 * @param density mines in a hundred cells, or 0 for the usual hills and valleys
 * @param penalty the points that an opened mine costs; at 0 it freezes nobody either
 */
public record BoardRules(int blockSize, int width, int height, int density, int penalty) {
    public static final int FARTHEST = 1_000_000_000;
    public static final int USUAL_BLOCK_SIZE = 32;

    public BoardRules {
        check(blockSize >= 1 && blockSize <= 64, ErrorCode.MALFORMED);
        check(
                (width == 0 && height == 0) || (Math.min(width, height) >= 10 && Math.max(width, height) <= 10_000),
                ErrorCode.BAD_BOUNDS);
        check(density == 0 || (density >= 13 && density <= 30), ErrorCode.BAD_DENSITY);
        check(penalty >= 0 && penalty <= 1000, ErrorCode.BAD_PENALTY);
    }

    private static void check(boolean allowed, ErrorCode otherwise) {
        if (!allowed) {
            throw otherwise.refusal();
        }
    }

    public static BoardRules usual() {
        return new BoardRules(USUAL_BLOCK_SIZE, 0, 0, 0, 100);
    }

    public boolean isBounded() {
        return width > 0;
    }

    /** A patch lies within one block, as it does at the only size with which boards are made. */
    public boolean hasPatches() {
        return blockSize % MinimapTile.PATCH == 0;
    }

    public int left() {
        return isBounded() ? -(width / 2) : -FARTHEST;
    }

    public int top() {
        return isBounded() ? -(height / 2) : -FARTHEST;
    }

    public int right() {
        return isBounded() ? left() + width - 1 : FARTHEST;
    }

    public int bottom() {
        return isBounded() ? top() + height - 1 : FARTHEST;
    }

    public boolean contains(int x, int y) {
        return x >= left() && x <= right() && y >= top() && y <= bottom();
    }

    /** Whether some of the block is on the board. It divides, as multiplying a huge coordinate would overflow. */
    public boolean touches(Place block) {
        Place first = Place.of(left(), top(), blockSize);
        Place last = Place.of(right(), bottom(), blockSize);
        return block.x() >= first.x() && block.x() <= last.x() && block.y() >= first.y() && block.y() <= last.y();
    }

    /** A cell's number within its block, row by row. */
    public int indexOf(int x, int y) {
        return Math.floorMod(y, blockSize) * blockSize + Math.floorMod(x, blockSize);
    }

    public int xOf(Place block, int index) {
        return block.x() * blockSize + index % blockSize;
    }

    public int yOf(Place block, int index) {
        return block.y() * blockSize + index / blockSize;
    }
}
