package masume.endless.presenter.play;

import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Place;

/** Which part of the board the canvas shows. Positions on the canvas are in CSS pixels. */
public final class Camera {
    public static final double USUAL_CELL = 32;

    /** The width of the frame of arrows around the view. */
    public static final int FRAME = 24;

    /** A bounded board is shown whole unless its cells would be smaller than this. */
    private static final double SMALLEST_WHOLE_CELL = 14;

    private static final double SMALLEST_CELL = 10;
    private static final double LARGEST_CELL = 72;

    /** Keeps the blocks in view under the number that a referee lets a client watch. */
    private static final double MOST_CELLS_ACROSS = 380;

    private BoardRules rules = BoardRules.usual();
    private double x = 0.5;
    private double y = 0.5;
    private double zoom = USUAL_CELL;
    private int width;
    private int height;
    private double density = 1;

    void fit(EndlessView.Viewport viewport) {
        width = viewport.width();
        height = viewport.height();
        density = viewport.density();
        setZoom(zoom);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A whole number of device pixels, so that cells are sharp and all alike. */
    public int deviceCell() {
        return (int) (zoom * density + 0.5);
    }

    public double cell() {
        return deviceCell() / density;
    }

    public double zoom() {
        return zoom;
    }

    public int middleX() {
        return (int) Math.floor(x);
    }

    public int middleY() {
        return (int) Math.floor(y);
    }

    public int cellX(double canvasX) {
        return (int) Math.floor(x + (canvasX - width / 2.0) / cell());
    }

    public int cellY(double canvasY) {
        return (int) Math.floor(y + (canvasY - height / 2.0) / cell());
    }

    /** Where a column's left edge lies, in device pixels. */
    public int deviceX(int cellX) {
        return (int) Math.floor((cellX - x) * deviceCell() + width * density / 2);
    }

    public int deviceY(int cellY) {
        return (int) Math.floor((cellY - y) * deviceCell() + height * density / 2);
    }

    /** The cell in the middle of the canvas. */
    public Place middle() {
        return new Place(middleX(), middleY());
    }

    /** From the middle of the canvas to the middle of a cell, however far away. */
    public double rightOfMiddle(Place cell) {
        return (cell.x() + 0.5 - x) * cell();
    }

    public double belowMiddle(Place cell) {
        return (cell.y() + 0.5 - y) * cell();
    }

    /** Where a cell's middle lies on the canvas. */
    Place middleOf(Place cell) {
        return new Place(
                (int) (deviceX(cell.x()) / density + cell() / 2), (int) (deviceY(cell.y()) / density + cell() / 2));
    }

    void bound(BoardRules next) {
        rules = next;
        pan(0, 0);
    }

    void centre(int cellX, int cellY) {
        x = cellX + 0.5;
        y = cellY + 0.5;
        pan(0, 0);
    }

    /** A board that fits inside the frame is shown whole, and not from where newcomers arrive. */
    void arriveAt(int cellX, int cellY) {
        centre(cellX, cellY);
        double whole = rules.isBounded()
                ? Math.min((width - 2.0 * FRAME) / rules.width(), (height - 2.0 * FRAME) / rules.height())
                : 0;
        if (whole >= SMALLEST_WHOLE_CELL) {
            setZoom(Math.min(1.5 * USUAL_CELL, Math.floor(whole * density) / density));
            y = rules.top() + rules.height() / 2.0;
        }
        if (rules.isBounded() && rules.width() * cell() <= width) {
            x = rules.left() + rules.width() / 2.0;
        }
    }

    void pan(double right, double down) {
        x = Math.max(rules.left() + 0.5, Math.min(rules.right() + 0.5, x + right / cell()));
        y = Math.max(rules.top() + 0.5, Math.min(rules.bottom() + 0.5, y + down / cell()));
    }

    /** The point of the canvas keeps showing the same place. */
    void zoomAt(double factor, double canvasX, double canvasY) {
        double before = cell();
        setZoom(zoom * factor);
        double grown = cell() / before - 1;
        pan((canvasX - width / 2.0) * grown, (canvasY - height / 2.0) * grown);
    }

    void setZoom(double next) {
        zoom = Math.max(
                Math.max(SMALLEST_CELL, Math.max(width, height) / MOST_CELLS_ACROSS), Math.min(LARGEST_CELL, next));
    }
}
