package masume.blocks;

/** A shape somewhere on the field. The position is that of its tight matrix's bottom left cell. */
public record Piece(Shape shape, int turns, int x, int y) {
    /** Centred, to the left if it cannot be exactly, with its lowest cells in the given row. */
    public static Piece entering(Shape shape, int row) {
        return new Piece(shape, 0, (Field.WIDTH - shape.form(0).width()) / 2, row);
    }

    public Form form() {
        return shape.form(turns);
    }

    public int top() {
        return y + form().height() - 1;
    }

    public Piece moved(int dx, int dy) {
        return new Piece(shape, turns, x + dx, y + dy);
    }

    /** Two orientations of I, O, S or Z can. */
    public boolean fillsSameCellsAs(Piece other) {
        return x == other.x && y == other.y && form().cells() == other.form().cells();
    }

    int boxX() {
        return x - form().boxLeft();
    }

    int boxY() {
        return y - form().boxBottom();
    }

    Piece turnedInBox(int quarters) {
        Form next = shape.form(turns + quarters);
        return new Piece(shape, turns + quarters & 3, boxX() + next.boxLeft(), boxY() + next.boxBottom());
    }

    Piece turnedAtTopLeft() {
        return new Piece(
                shape, turns + 1 & 3, x, top() + 1 - shape.form(turns + 1).height());
    }
}
