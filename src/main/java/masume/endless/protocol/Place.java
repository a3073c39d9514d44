package masume.endless.protocol;

import org.jspecify.annotations.Nullable;

/** The coordinates of a cell, a block, a minimap tile or a point on the canvas. */
public record Place(int x, int y) {
    /** The square of the given size in which a cell lies. Plain division would go wrong below zero. */
    public static Place of(int cellX, int cellY, int size) {
        return new Place(Math.floorDiv(cellX, size), Math.floorDiv(cellY, size));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && place.x == x && place.y == y;
    }

    @Override
    public int hashCode() {
        return x * 65_599 + y;
    }
}
