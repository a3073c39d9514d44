package masume.endless.web;

import masume.browser.Dom;
import masume.endless.protocol.Cells;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A picture of each kind of cell, drawn once for the size in use and then copied. */
final class Sprites {
    private static final String FLAT = "#e2e2e2";

    /** The last is a covered cell that is pressed in. */
    private static final String KINDS = "0123456789ACE_";

    private static final String[] NUMBER_COLOURS = {
        "#1238c8", "#0b6b1c", "#b81414", "#1a1466", "#701010", "#06626b", "#000000", "#4a4a4a"
    };

    /** Pictures are laid out on a square of this side, and scaled. */
    private static final int UNIT = 32;

    private final CanvasImageSource[] pictures = new CanvasImageSource['_' + 1];
    private int size;

    void discard() {
        size = 0;
    }

    void resize(int pixels) {
        if (pixels == size) {
            return;
        }
        size = pixels;
        for (int i = 0; i < KINDS.length(); i++) {
            HTMLCanvasElement canvas = Dom.as(newCanvas(size));
            CanvasRenderingContext2D context = Dom.as(canvas.getContext("2d"));
            draw(context, KINDS.charAt(i));
            pictures[KINDS.charAt(i)] = toBitmap(canvas);
        }
    }

    CanvasImageSource of(char cell) {
        return pictures[cell];
    }

    CanvasImageSource pressed() {
        return pictures['_'];
    }

    private void draw(CanvasRenderingContext2D context, char cell) {
        boolean raised = cell != '_' && Cells.isCovered(cell);
        int edge = Math.max(1, raised ? size / 10 : size / UNIT);
        fill(context, raised ? "#747474" : "#bebebe", 0, 0, size, size);
        if (raised) {
            triangle(context, "#dcdcdc", 0, 0, size, 0, 0, size);
            fill(context, "#a9a9a9", edge, edge, size - 2 * edge, size - 2 * edge);
        } else {
            fill(context, cell == Cells.EXPLODED ? "#e8362c" : cell == '_' ? "#c4c4c4" : FLAT, edge, edge, size, size);
        }
        context.scale((double) size / UNIT, (double) size / UNIT);
        if (cell == Cells.EXPLODED) {
            drawMine(context);
        } else if (cell == Cells.FLAGGED) {
            drawFlag(context);
        } else if (cell == Cells.QUESTIONED) {
            write(context, "?", "#000000");
        } else if (cell > '0' && cell <= '8') {
            write(context, String.valueOf(cell), NUMBER_COLOURS[cell - '1']);
        }
    }

    private static void drawFlag(CanvasRenderingContext2D context) {
        fill(context, "#000000", 16, 7, 2, 15);
        fill(context, "#000000", 12, 21, 9, 2);
        fill(context, "#000000", 9, 23, 15, 3);
        triangle(context, "#e01010", 18, 6, 18, 17, 7, 11);
    }

    private static void drawMine(CanvasRenderingContext2D context) {
        context.translate(16.5, 16.5);
        for (int line = 0; line < 4; line++) {
            fill(context, "#000000", -12, -1, 24, 2);
            context.rotate(Math.PI / 4);
        }
        context.beginPath();
        context.arc(0, 0, 8, 0, 2 * Math.PI);
        context.fill();
        // Four turns have made half a circle, so this is at the top left.
        fill(context, "#ffffff", 1, 1, 3, 3);
    }

    private static void write(CanvasRenderingContext2D context, String text, String colour) {
        context.setFont("bold 22px system-ui, sans-serif");
        context.setTextAlign("center");
        context.setFillStyle(colour);
        context.fillText(text, 16.5, 24.5);
    }

    private static void fill(CanvasRenderingContext2D context, String colour, int x, int y, int width, int height) {
        context.setFillStyle(colour);
        context.fillRect(x, y, width, height);
    }

    static void triangle(
            CanvasRenderingContext2D context, String colour, int x1, int y1, int x2, int y2, int x3, int y3) {
        context.setFillStyle(colour);
        context.beginPath();
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
        context.lineTo(x3, y3);
        context.fill();
    }

    @JSBody(
            params = "size",
            script = "return window.OffscreenCanvas ? new OffscreenCanvas(size, size)"
                    + " : Object.assign(document.createElement('canvas'), {width: size, height: size});")
    static native JSObject newCanvas(int size);

    @JSBody(
            params = "canvas",
            script = "return canvas.transferToImageBitmap ? canvas.transferToImageBitmap() : canvas;")
    private static native CanvasImageSource toBitmap(HTMLCanvasElement canvas);
}
