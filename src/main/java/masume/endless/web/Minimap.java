package masume.endless.web;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Surface;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The opened land around the view. A click on it jumps there. */
final class Minimap {
    /** However the map lies over the charts, one request covers it. */
    private static final int SPAN = (MinimapTile.PER_REQUEST - 1) * MinimapTile.CELLS;

    private final Map<Place, MinimapTile> charts = new HashMap<>();
    private final Surface surface;
    private final Camera camera;
    private final Consumer<Request> referee;
    private @Nullable Place asked;

    /** The cells across the map. While the land is small, so is this, or the land would be a speck. */
    private int shown = SPAN;

    Minimap(Camera camera, Consumer<Request> referee, Runnable redraw) {
        this.camera = camera;
        this.referee = referee;
        surface = new Surface("minimap", redraw);
        HTMLElement canvas = surface.element();
        Dom.on(canvas, "click", (MouseEvent event) -> {
            int right = event.getOffsetX() * shown / canvas.getClientWidth() - shown / 2;
            int down = event.getOffsetY() * shown / canvas.getClientHeight() - shown / 2;
            camera.centre(camera.middleX() + right, camera.middleY() + down);
            redraw.run();
        });
    }

    /** Tells whether the chart was news. */
    boolean put(Reply.Charted charted) {
        MinimapTile before = charts.put(charted.place(), charted.chart());
        return before == null || !Arrays.equals(before.bytes(), charted.chart().bytes());
    }

    /** Asks for the charts if the view has moved on to others, or in any case. */
    void ask(boolean always) {
        Place corner = corner();
        if (always || !corner.equals(asked)) {
            asked = corner;
            charts.keySet()
                    .removeIf(place -> Math.max(Math.abs(place.x() - corner.x()), Math.abs(place.y() - corner.y()))
                            > MinimapTile.PER_REQUEST);
            referee.accept(new Request.Charts(corner));
        }
    }

    private Place corner() {
        return Place.of(camera.middleX() - SPAN / 2, camera.middleY() - SPAN / 2, MinimapTile.CELLS);
    }

    void draw() {
        CanvasRenderingContext2D context = surface.context();
        shown = SPAN / 4;
        while (shown < SPAN && hasLandBeyond(shown / 2)) {
            shown *= 2;
        }
        double scale = (double) surface.width() / shown;
        context.clearRect(0, 0, surface.width(), surface.height());
        context.setFillStyle("#e9e7e1");
        for (Map.Entry<Place, MinimapTile> entry : charts.entrySet()) {
            double left = ((double) entry.getKey().x() * MinimapTile.CELLS - camera.middleX() + shown / 2.0) * scale;
            double top = ((double) entry.getKey().y() * MinimapTile.CELLS - camera.middleY() + shown / 2.0) * scale;
            drawChart(context, entry.getValue(), left, top, MinimapTile.PATCH * scale);
        }
        double width = camera.width() / camera.cell() * scale;
        double height = camera.height() / camera.cell() * scale;
        context.setStrokeStyle("#ff7a4d");
        context.setLineWidth(Surface.density());
        context.strokeRect((surface.width() - width) / 2, (surface.height() - height) / 2, width, height);
    }

    private boolean hasLandBeyond(int reach) {
        for (Map.Entry<Place, MinimapTile> entry : charts.entrySet()) {
            for (int i = 0; i < MinimapTile.PATCHES * MinimapTile.PATCHES; i++) {
                if (entry.getValue().has(i % MinimapTile.PATCHES, i / MinimapTile.PATCHES)) {
                    int x = entry.getKey().x() * MinimapTile.CELLS + i % MinimapTile.PATCHES * MinimapTile.PATCH;
                    int y = entry.getKey().y() * MinimapTile.CELLS + i / MinimapTile.PATCHES * MinimapTile.PATCH;
                    if (Math.max(Math.abs(x - camera.middleX()), Math.abs(y - camera.middleY())) > reach) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** One rectangle for each run of opened patches in a row. */
    private static void drawChart(
            CanvasRenderingContext2D context, MinimapTile chart, double left, double top, double patch) {
        for (int row = 0; row < MinimapTile.PATCHES; row++) {
            int run = 0;
            for (int column = 0; column <= MinimapTile.PATCHES; column++) {
                if (column < MinimapTile.PATCHES && chart.has(column, row)) {
                    run++;
                } else if (run > 0) {
                    context.fillRect(left + (column - run) * patch, top + row * patch, run * patch + 0.5, patch + 0.5);
                    run = 0;
                }
            }
        }
    }
}
