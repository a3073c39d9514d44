package masume.endless.web;

import java.util.Objects;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.browser.widget.Surface;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.Tutorial;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws the board, what lies on it, and the frame of arrows around it. */
final class BoardView {

    private final Sprites sprites = new Sprites();
    private final Surface surface;
    private final CanvasRenderingContext2D context;
    private final Tutorial tutorial;
    private final Camera camera;
    private final Mirror mirror;
    private final Tiles tiles;
    private final Runnable redraw;
    private @Nullable Place pressed;
    private boolean pressedAround;

    BoardView(HTMLElement canvas, BoardPresenter board) {
        tutorial = board.tutorial();
        camera = board.camera();
        mirror = board.mirror();
        redraw = board::redraw;
        surface = new Surface(canvas, redraw);
        context = surface.context();
        tiles = new Tiles(sprites, mirror);
        // What wiped the board's canvas has wiped the pictures that it is drawn from.
        Dom.on(canvas, "contextrestored", event -> discardPictures());
        Colours.onChange(this::discardPictures);
    }

    private void discardPictures() {
        sprites.discard();
        tiles.discard();
        redraw.run();
    }

    HTMLElement canvas() {
        return surface.element();
    }

    void cellsChanged() {
        tiles.cellsChanged();
    }

    void press(@Nullable Place cell, boolean withNeighbours) {
        if (!Objects.equals(cell, pressed) || withNeighbours != pressedAround) {
            pressed = cell;
            pressedAround = withNeighbours;
            redraw.run();
        }
    }

    void setOwnId(int player) {
        sprites.setOwnId(player);
        discardPictures();
    }

    void draw(@Nullable Place cursor) {
        int cell = camera.deviceCell();
        sprites.resize(cell);
        tiles.beginFrame(cell);
        context.setFillStyle(Colours.get("void"));
        context.fillRect(0, 0, surface.width(), surface.height());
        Place first = Place.of(camera.cellX(0), camera.cellY(0), Tiles.CELLS);
        Place last = Place.of(camera.cellX(camera.width()), camera.cellY(camera.height()), Tiles.CELLS);
        int left = camera.deviceX(first.x() * Tiles.CELLS);
        int top = camera.deviceY(first.y() * Tiles.CELLS);
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                int side = Tiles.CELLS * cell;
                context.drawImage(
                        tiles.at(new Place(x, y)), left + (x - first.x()) * side, top + (y - first.y()) * side);
            }
        }
        if (pressed != null) {
            drawPressed(pressed);
        }
        outline(tutorial.clue(), "n1", 2);
        outline(tutorial.target(), "cursor", 4);
        outline(cursor, "cursor", 3);
        drawFrame();
    }

    private void drawPressed(Place middle) {
        int reach = pressedAround || Cells.isNumber(mirror.cell(middle.x(), middle.y())) ? 1 : 0;
        for (int y = middle.y() - reach; y <= middle.y() + reach; y++) {
            for (int x = middle.x() - reach; x <= middle.x() + reach; x++) {
                if (Cells.canOpen(mirror.cell(x, y))) {
                    context.drawImage(sprites.pressed(), camera.deviceX(x), camera.deviceY(y));
                }
            }
        }
    }

    private void outline(@Nullable Place cell, String colour, int thickness) {
        if (cell != null) {
            context.setFillStyle(Colours.get(colour));
            Sprites.border(
                    context,
                    camera.deviceX(cell.x()),
                    camera.deviceY(cell.y()),
                    camera.deviceCell(),
                    camera.deviceCell(),
                    pixels(thickness));
        }
    }

    private void drawFrame() {
        int frame = pixels(Camera.FRAME);
        context.setFillStyle(Colours.get("frame"));
        Sprites.border(context, 0, 0, surface.width(), surface.height(), frame);
        for (int i = 0; i < 9; i++) {
            int right = i % 3 - 1;
            int down = i / 3 - 1;
            int x = (surface.width() + right * (surface.width() - frame)) / 2;
            int y = (surface.height() + down * (surface.height() - frame)) / 2;
            int tip = pixels(right != 0 && down != 0 ? 4 : 6);
            int dx = right * tip;
            int dy = down * tip;
            Sprites.triangle(
                    context, "ink", x + dx, y + dy, x - dy - dx / 2, y + dx - dy / 2, x + dy - dx / 2, y - dx - dy / 2);
        }
    }

    private static int pixels(int css) {
        return (int) (css * Surface.density() + 0.5);
    }
}
