package masume.endless.web;

import java.util.Map;
import masume.browser.Dom;
import masume.browser.widget.Surface;
import masume.endless.presenter.BoardPresenter;
import masume.endless.presenter.Camera;
import masume.endless.presenter.MinimapTiles;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws the opened land around the view, and names the cell in its middle. A click on the map jumps there. */
final class MinimapView {
    private final Surface surface;
    private final HTMLElement spot;
    private final Camera camera;
    private final MinimapTiles land;

    MinimapView(HTMLElement canvas, HTMLElement spot, BoardPresenter board) {
        this.spot = spot;
        surface = new Surface(canvas, board::redraw);
        camera = board.camera();
        land = board.minimap();
        Dom.on(
                canvas,
                "click",
                (MouseEvent event) -> board.jump(
                        (double) event.getOffsetX() / canvas.getClientWidth() - 0.5,
                        (double) event.getOffsetY() / canvas.getClientHeight() - 0.5));
    }

    void draw() {
        CanvasRenderingContext2D context = surface.context();
        int span = land.span();
        double scale = (double) surface.width() / span;
        context.clearRect(0, 0, surface.width(), surface.height());
        context.setFillStyle("#e9e7e1");
        for (Map.Entry<Place, MinimapTile> entry : land.tiles().entrySet()) {
            double left = ((double) entry.getKey().x() * MinimapTile.CELLS - camera.middleX() + span / 2.0) * scale;
            double top = ((double) entry.getKey().y() * MinimapTile.CELLS - camera.middleY() + span / 2.0) * scale;
            drawTile(context, entry.getValue(), left, top, MinimapTile.PATCH * scale);
        }
        double width = camera.width() / camera.cell() * scale;
        double height = camera.height() / camera.cell() * scale;
        context.setStrokeStyle("#ff7a4d");
        context.setLineWidth(Surface.density());
        context.strokeRect((surface.width() - width) / 2, (surface.height() - height) / 2, width, height);
        Dom.text(spot, camera.middleX() + ", " + camera.middleY());
    }

    /** One rectangle for each run of opened patches in a row. */
    private static void drawTile(
            CanvasRenderingContext2D context, MinimapTile tile, double left, double top, double patch) {
        for (int row = 0; row < MinimapTile.PATCHES; row++) {
            int run = 0;
            for (int column = 0; column <= MinimapTile.PATCHES; column++) {
                if (column < MinimapTile.PATCHES && tile.has(column, row)) {
                    run++;
                } else if (run > 0) {
                    context.fillRect(left + (column - run) * patch, top + row * patch, run * patch + 0.5, patch + 0.5);
                    run = 0;
                }
            }
        }
    }
}
