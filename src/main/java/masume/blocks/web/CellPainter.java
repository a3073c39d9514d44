package masume.blocks.web;

import masume.blocks.Field;
import masume.blocks.Form;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.browser.Colours;
import masume.browser.widget.Surface;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** Paints cells on one canvas. It measures in 24ths of a cell and rounds to device pixels, so edges stay sharp. */
final class CellPainter {
    static final int CELL = 24;

    /** The outline, the colour, the shine and the mark. */
    private static final int LAYERS = 4;

    private static final int FAR = 1 << 16;

    /** By tile, as x, y, width, height: a bar, a ring, a cross, two diagonals, an upright and a dot. */
    private static final int[][] MARKS = {
        {},
        {5, 12, 14, 4},
        {6, 8, 12, 3, 6, 16, 12, 3, 6, 8, 3, 11, 15, 8, 3, 11},
        {5, 12, 14, 3, 10, 7, 4, 13},
        {5, 15, 5, 5, 10, 11, 5, 5, 15, 7, 5, 5},
        {6, 7, 4, 4, 14, 7, 4, 4, 6, 16, 4, 4, 14, 16, 4, 4},
        {10, 7, 4, 13},
        {8, 10, 8, 8},
        {}
    };

    private final Surface surface;
    private final CanvasRenderingContext2D context;
    private final int columns;
    private TileColours palette = TileColours.read();
    private double scale;
    private boolean marked;

    /** As the canvas has them. Setting either costs more than filling a cell. */
    private String colour = "";

    private double opacity;

    CellPainter(HTMLElement canvas, int columns, Runnable redraw) {
        this.surface = new Surface(canvas, redraw);
        this.context = surface.context();
        this.columns = columns;
        Colours.onChange(() -> {
            palette = TileColours.read();
            redraw.run();
        });
    }

    TileColours palette() {
        return palette;
    }

    String colourOf(Tile tile) {
        return palette.tiles().get(tile.ordinal());
    }

    void clear(boolean withMarks) {
        marked = withMarks;
        // A resize may have reset them.
        colour = "";
        opacity = -1;
        scale = (double) surface.width() / (columns * CELL);
        context.clearRect(0, 0, surface.width(), surface.height());
    }

    void setOpacity(double next) {
        if (next != opacity) {
            opacity = next;
            context.setGlobalAlpha(next);
        }
    }

    private void use(String next) {
        if (!next.equals(colour)) {
            colour = next;
            context.setFillStyle(next);
        }
    }

    void grid(int rows) {
        use(palette.seam());
        for (int column = 1; column < columns; column++) {
            fill(column * CELL, 0, 1, rows * CELL);
        }
        for (int row = 1; row < rows; row++) {
            fill(0, row * CELL, columns * CELL, 1);
        }
    }

    /** Layer by layer, so that the colour seldom changes. */
    void row(Field field, int row, int top) {
        for (int layer = 0; layer < LAYERS; layer++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                if (field.tile(x, row) != Tile.EMPTY) {
                    paint(layer, x * CELL, top, field.tile(x, row));
                }
            }
        }
    }

    private void cell(int x, int y, Tile tile) {
        for (int layer = 0; layer < LAYERS; layer++) {
            paint(layer, x, y, tile);
        }
    }

    private void paint(int layer, int x, int y, Tile tile) {
        switch (layer) {
            case 0 -> fillInside(x, y, 0, CELL, palette.outline());
            case 1 -> fillInside(x, y, 1, CELL, colourOf(tile));
            case 2 -> fillInside(x, y, 1, 6, palette.shine());
            default -> {
                int[] mark = MARKS[tile.ordinal()];
                for (int i = 0; marked && i < mark.length; i += 4) {
                    use(palette.outline());
                    fill(x + mark[i], y + mark[i + 1], mark[i + 2], mark[i + 3]);
                }
            }
        }
    }

    /** A ring in full colour, and on a light field its outline too. */
    void ghostCell(int x, int y, Tile tile) {
        setOpacity(0.45);
        fillInside(x, y, 0, CELL, palette.outline());
        setOpacity(1);
        fillInside(x, y, 1, CELL, colourOf(tile));
        setOpacity(0.82);
        fillInside(x, y, 3, CELL, palette.ground());
        setOpacity(1);
    }

    void dot(int x, int y, Tile tile) {
        fillInside(x, y, 7, CELL, palette.outline());
        fillInside(x, y, 8, CELL, colourOf(tile));
    }

    /** The position is that of the form's top left corner. */
    void form(Shape shape, Form form, int left, int top, boolean ghost) {
        for (int row = 0; row < form.height(); row++) {
            for (int column = 0; column < form.width(); column++) {
                int x = left + column * CELL;
                int y = top + (form.height() - 1 - row) * CELL;
                if (form.has(column, row) && ghost) {
                    ghostCell(x, y, shape.tile());
                } else if (form.has(column, row)) {
                    cell(x, y, shape.tile());
                }
            }
        }
    }

    /** One row high. */
    void wash(int x, int y, int width, String paint) {
        use(paint);
        fill(x, y, width, CELL);
    }

    /** The top of a cell, less a margin that is equally thick on every side of every cell. */
    private void fillInside(int x, int y, int margin, int height, String paint) {
        int inset = pixel(margin);
        int left = pixel(x) + inset;
        int top = pixel(y) + inset;
        use(paint);
        context.fillRect(left, top, pixel(x + CELL) - inset - left, pixel(y + height) - inset - top);
    }

    private void fill(int x, int y, int width, int height) {
        int left = pixel(x);
        int top = pixel(y);
        context.fillRect(left, top, Math.max(1, pixel(x + width) - left), Math.max(1, pixel(y + height) - top));
    }

    private int pixel(int position) {
        // Rounds down on both sides of zero, without a call to the browser.
        return (int) (position * scale + FAR + 0.5) - FAR;
    }
}
