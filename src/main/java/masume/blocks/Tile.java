package masume.blocks;

/** What a cell of the field holds. */
public enum Tile {
    EMPTY,
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    GARBAGE
}
