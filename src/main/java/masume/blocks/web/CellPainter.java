package masume.blocks.web;

import masume.blocks.Form;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.browser.widget.Surface;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** Paints cells on one canvas. It measures in 24ths of a cell and rounds to device pixels, so edges stay sharp. */
final class CellPainter {
    static final int CELL = 24;

    private static final String SHINE = "rgba(255,255,255,0.18)";

    /** By tile. */
    private static final String[] COLOURS = {
        "", "#5ee7c9", "#ffd166", "#c77dff", "#7bd88f", "#ff6b9d", "#5b8def", "#ff9f5b", "#7c828d"
    };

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
    private double scale;
    private boolean marked;

    CellPainter(HTMLElement canvas, int columns, Runnable redraw) {
        this.surface = new Surface(canvas, redraw);
        this.context = surface.context();
        this.columns = columns;
    }

    void clear(boolean withMarks) {
        marked = withMarks;
        scale = (double) surface.width() / (columns * CELL);
        context.clearRect(0, 0, surface.width(), surface.height());
    }

    void setOpacity(double opacity) {
        context.setGlobalAlpha(opacity);
    }

    void grid(int rows) {
        context.setFillStyle("rgba(255,255,255,0.06)");
        for (int column = 1; column < columns; column++) {
            fill(column * CELL, 0, 1, rows * CELL);
        }
        for (int row = 1; row < rows; row++) {
            fill(0, row * CELL, columns * CELL, 1);
        }
    }

    void cell(int x, int y, Tile tile) {
        context.setFillStyle(COLOURS[tile.ordinal()]);
        fill(x + 1, y + 1, CELL - 2, CELL - 2);
        context.setFillStyle(SHINE);
        fill(x + 1, y + 1, CELL - 2, 4);
        if (marked) {
            context.setFillStyle("#101218");
            int[] mark = MARKS[tile.ordinal()];
            for (int i = 0; i < mark.length; i += 4) {
                fill(x + mark[i], y + mark[i + 1], mark[i + 2], mark[i + 3]);
            }
        }
    }

    /** An outline in full colour, which shows on any background. */
    void ghostCell(int x, int y, Tile tile) {
        context.setFillStyle(COLOURS[tile.ordinal()]);
        fill(x + 1, y + 1, CELL - 2, CELL - 2);
        context.setFillStyle("rgba(16,18,24,0.82)");
        fill(x + 3, y + 3, CELL - 6, CELL - 6);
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

    void whiteRow(int y) {
        context.setFillStyle("#fff");
        fill(0, y, columns * CELL, CELL);
    }

    private void fill(int x, int y, int width, int height) {
        int left = pixel(x);
        int top = pixel(y);
        context.fillRect(left, top, Math.max(1, pixel(x + width) - left), Math.max(1, pixel(y + height) - top));
    }

    private int pixel(int position) {
        return (int) Math.floor(position * scale + 0.5);
    }
}
