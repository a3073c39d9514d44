package masume.blocks;

/** The seven pieces, each drawn in the square box in which the modern rules turn it. */
public enum Shape {
    I(Tile.I, "....", "####", "....", "...."),
    O(Tile.O, "##", "##"),
    T(Tile.T, ".#.", "###", "..."),
    S(Tile.S, ".##", "##.", "..."),
    Z(Tile.Z, "##.", ".##", "..."),
    J(Tile.J, "#..", "###", "..."),
    L(Tile.L, "..#", "###", "...");

    private final Tile tile;

    @SuppressWarnings("ImmutableEnumChecker") // Written only here.
    private final Form[] forms = new Form[4];

    Shape(Tile tile, String... box) {
        this.tile = tile;
        for (int turns = 0; turns < 4; turns++) {
            forms[turns] = Form.of(box, turns);
        }
    }

    public Tile tile() {
        return tile;
    }

    /** The shape after so many clockwise quarter turns. */
    public Form form(int turns) {
        return forms[turns & 3];
    }

    /** How many of its four forms differ. They are the first ones. */
    public int orientations() {
        return this == O ? 1 : form(0).cells() == form(2).cells() ? 2 : 4;
    }
}
