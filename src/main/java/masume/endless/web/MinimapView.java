package masume.endless.web;

import java.util.Arrays;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.browser.widget.Surface;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.MinimapTiles;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Reply;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws the terrain and the opened land around the view, and names the cell in its middle. A click on the map jumps there. */
final class MinimapView {
    private static final int TERRAIN_SQUARES = 16;

    private final Surface surface;
    private final Mirror mirror;
    private final HTMLElement spot;
    private final Camera camera;
    private final MinimapTiles land;

    /** All that the picture depends on, as it was last drawn. Panning moves it by a pixel only every few frames. */
    private int[] drawn = {};

    MinimapView(HTMLElement canvas, HTMLElement spot, BoardPresenter board) {
        this.spot = spot;
        Runnable repaint = () -> {
            drawn = new int[0];
            board.redraw();
        };
        surface = new Surface(canvas, repaint);
        Colours.onChange(repaint);
        camera = board.camera();
        land = board.minimap();
        mirror = board.mirror();
        Dom.on(
                canvas,
                "click",
                (MouseEvent event) -> board.jump(
                        (double) event.getOffsetX() / canvas.getClientWidth() - 0.5,
                        (double) event.getOffsetY() / canvas.getClientHeight() - 0.5));
    }

    void draw() {
        Dom.text(spot, camera.middleX() + ", " + camera.middleY());
        int span = land.span();
        double scale = (double) surface.width() / span;
        int[] wanted = {
            (int) (camera.middleX() * Math.min(1, scale)),
            (int) (camera.middleY() * Math.min(1, scale)),
            span,
            camera.width(),
            camera.height(),
            camera.deviceCell(),
            land.changes(),
            mirror.rules().width()
        };
        if (!Arrays.equals(wanted, drawn)) {
            drawn = wanted;
            paint(span, scale);
        }
    }

    private void paint(int span, double scale) {
        CanvasRenderingContext2D context = surface.context();
        context.clearRect(0, 0, surface.width(), surface.height());
        drawTerrain(context, span, scale);

        for (Reply.Minimap part : land.tiles()) {
            double left = ((double) part.place().x() * MinimapTile.CELLS - camera.middleX() + span / 2.0) * scale;
            double top = ((double) part.place().y() * MinimapTile.CELLS - camera.middleY() + span / 2.0) * scale;
            if (left < surface.width() && left + MinimapTile.CELLS * scale > 0) {
                drawTile(context, part.tile(), left, top, MinimapTile.PATCH * scale);
            }
        }
        double width = camera.width() / camera.cell() * scale;
        double height = camera.height() / camera.cell() * scale;
        context.setStrokeStyle(Colours.get("accent-text"));
        context.setLineWidth(2 * Surface.density());
        context.strokeRect((surface.width() - width) / 2, (surface.height() - height) / 2, width, height);
    }

    /** The more mines, the deeper the shade. */
    private void drawTerrain(CanvasRenderingContext2D context, int span, double scale) {
        int side = span / TERRAIN_SQUARES;
        int left = camera.middleX() - span / 2;
        int top = camera.middleY() - span / 2;
        context.setFillStyle(Colours.get("hills"));
        for (int y = top - Math.floorMod(top, side); y < top + span; y += side) {
            for (int x = left - Math.floorMod(left, side); x < left + span; x += side) {
                int middleX = x + side / 2;
                int middleY = y + side / 2;
                context.setGlobalAlpha(
                        mirror.rules().contains(middleX, middleY) ? (land.height(middleX, middleY) + 2) / 11.0 : 0);
                int from = (int) ((x - left) * scale);
                int above = (int) ((y - top) * scale);
                context.fillRect(
                        from,
                        above,
                        (int) ((x + side - left) * scale) - from,
                        (int) ((y + side - top) * scale) - above);
            }
        }
        context.setGlobalAlpha(1);
    }

    /** One rectangle for each run of opened patches of one colour in a row. */
    private void drawTile(CanvasRenderingContext2D context, MinimapTile tile, double left, double top, double patch) {
        for (int row = Math.max(0, (int) (-top / patch));
                row < MinimapTile.PATCHES && top + row * patch < surface.height();
                row++) {
            int start = 0;
            for (int column = 1; column <= MinimapTile.PATCHES; column++) {
                int colour = colourAt(tile, start, row);
                if (column == MinimapTile.PATCHES || colourAt(tile, column, row) != colour) {
                    if (colour >= 0) {
                        context.setFillStyle(Colours.get(colour == 0 ? "land" : "player-" + colour));
                        context.fillRect(
                                left + start * patch, top + row * patch, (column - start) * patch + 0.5, patch + 0.5);
                    }
                    start = column;
                }
            }
        }
    }

    private static int colourAt(MinimapTile tile, int column, int row) {
        return tile.has(column, row) ? tile.colour(column, row) : -1;
    }
}
