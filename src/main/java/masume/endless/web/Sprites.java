package masume.endless.web;

import java.util.HashMap;
import java.util.Map;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.endless.protocol.Badge;
import masume.endless.protocol.Cells;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A picture of each kind of cell, drawn when it is first needed in a size and a theme, and then copied. */
final class Sprites {

    /** Stands for a covered cell that is pressed in. */
    private static final char PRESSED = '_';

    /** Pictures are laid out on a square of this side, and scaled. */
    private static final int UNIT = 32;

    private final Map<Character, CanvasImageSource> pictures = new HashMap<>();
    /** By the player whose they are. */
    private final Map<Integer, CanvasImageSource> flags = new HashMap<>();

    private int size;
    private int ownId;

    void discard() {
        size = 0;
    }

    void resize(int pixels) {
        if (pixels == size) {
            return;
        }
        size = pixels;
        flags.clear();
        pictures.clear();
    }

    void setOwnId(int player) {
        ownId = player;
    }

    private CanvasImageSource picture(char cell, int player) {
        HTMLCanvasElement canvas = Dom.as(newCanvas(size));
        draw(Dom.as(canvas.getContext("2d")), cell, player);
        return toBitmap(canvas);
    }

    CanvasImageSource flagOf(int player) {
        return flags.computeIfAbsent(player, unknown -> picture(Cells.FLAGGED, player));
    }

    CanvasImageSource of(char cell) {
        return pictures.computeIfAbsent(cell, unknown -> picture(cell, Badge.NOBODY));
    }

    CanvasImageSource pressed() {
        return of(PRESSED);
    }

    private void draw(CanvasRenderingContext2D context, char cell, int player) {
        boolean raised = cell != PRESSED && Cells.isCovered(cell);
        int edge = Math.max(1, raised ? size / 14 : size / UNIT);
        fill(context, raised ? "cover-shade" : "seam", 0, 0, size, size);
        if (raised) {
            triangle(context, "cover-light", 0, 0, size, 0, 0, size);
            fill(context, "cover", edge, edge, size - 2 * edge, size - 2 * edge);
        } else {
            fill(
                    context,
                    cell == Cells.EXPLODED ? "blast" : cell == PRESSED ? "seam" : "ground",
                    edge,
                    edge,
                    size,
                    size);
        }
        context.scale((double) size / UNIT, (double) size / UNIT);
        if (cell == Cells.EXPLODED) {
            drawMine(context);
        } else if (cell == Cells.FLAGGED) {
            drawFlag(context, player);
        } else if (cell == Cells.QUESTIONED) {
            write(context, "?", "icon");
        } else if (cell > '0' && cell <= '8') {
            write(context, String.valueOf(cell), "n" + cell);
        }
    }

    /** Another player's flag also carries their sign. */
    private void drawFlag(CanvasRenderingContext2D context, int player) {
        fill(context, "icon", 16, 7, 2, 15);
        fill(context, "icon", 12, 21, 9, 2);
        fill(context, "icon", 9, 23, 15, 3);
        triangle(context, Badges.colourOf(player), 18, 6, 18, 17, 7, 11);
        if (player != Badge.NOBODY && player != ownId) {
            context.setFont("bold 10px system-ui, sans-serif");
            context.setFillStyle(Colours.get("icon"));
            context.fillText(Badge.sign(player), 19.5, 16, 10);
        }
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

    static void border(CanvasRenderingContext2D context, int left, int top, int width, int height, int thickness) {
        context.fillRect(left, top, width, thickness);
        context.fillRect(left, top + height - thickness, width, thickness);
        context.fillRect(left, top + thickness, thickness, height - 2 * thickness);
        context.fillRect(left + width - thickness, top + thickness, thickness, height - 2 * thickness);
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
