package masume.endless.web;

import masume.browser.Colours;
import masume.browser.Dom;
import masume.endless.protocol.Cells;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A picture of each kind of cell, drawn once for the size and the theme in use and then copied. */
final class Sprites {

    /** The last is a covered cell that is pressed in. */
    private static final String KINDS = "0123456789ACE_";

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
        int edge = Math.max(1, raised ? size / 14 : size / UNIT);
        fill(context, raised ? "cover-shade" : "seam", 0, 0, size, size);
        if (raised) {
            triangle(context, "cover-light", 0, 0, size, 0, 0, size);
            fill(context, "cover", edge, edge, size - 2 * edge, size - 2 * edge);
        } else {
            fill(context, cell == Cells.EXPLODED ? "blast" : cell == '_' ? "seam" : "ground", edge, edge, size, size);
        }
        context.scale((double) size / UNIT, (double) size / UNIT);
        if (cell == Cells.EXPLODED) {
            drawMine(context);
        } else if (cell == Cells.FLAGGED) {
            drawFlag(context);
        } else if (cell == Cells.QUESTIONED) {
            write(context, "?", "icon");
        } else if (cell > '0' && cell <= '8') {
            write(context, String.valueOf(cell), "n" + cell);
        }
    }

    private static void drawFlag(CanvasRenderingContext2D context) {
        fill(context, "icon", 16, 7, 2, 15);
        fill(context, "icon", 12, 21, 9, 2);
        fill(context, "icon", 9, 23, 15, 3);
        triangle(context, "flag", 18, 6, 18, 17, 7, 11);
    }

    private static void drawMine(CanvasRenderingContext2D context) {
        context.translate(16.5, 16.5);
        for (int line = 0; line < 4; line++) {
            fill(context, "icon", -12, -1, 24, 2);
            context.rotate(Math.PI / 4);
        }
        context.beginPath();
        context.arc(0, 0, 8, 0, 2 * Math.PI);
        context.fill();
        // Four turns have made half a circle, so this is at the top left.
        fill(context, "glint", 1, 1, 3, 3);
    }

    private static void write(CanvasRenderingContext2D context, String text, String colour) {
        context.setFont("bold 19px system-ui, sans-serif");
        context.setTextAlign("center");
        context.setFillStyle(Colours.get(colour));
        context.fillText(text, 16.5, 23.5);
    }

    private static void fill(CanvasRenderingContext2D context, String colour, int x, int y, int width, int height) {
        context.setFillStyle(Colours.get(colour));
        context.fillRect(x, y, width, height);
    }

    static void triangle(
            CanvasRenderingContext2D context, String colour, int x1, int y1, int x2, int y2, int x3, int y3) {
        context.setFillStyle(Colours.get(colour));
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
