package masume.endless.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.browser.Texts;
import masume.browser.widget.Surface;
import masume.endless.presenter.BoardPresenter;
import masume.endless.presenter.Camera;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.page.Clock;
import masume.page.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws the board, what lies on it, and the frame of arrows around it. */
final class BoardView {

    private static final int POINTER_MILLIS = 2500;
    private static final int PLAYER_COLOURS = 6;

    /** Where another player has just clicked. */
    private record Pointer(int player, Message name, Place cell, double shownAt) {}

    private final List<Pointer> pointers = new ArrayList<>();
    private final Sprites sprites = new Sprites();
    private final Surface surface;
    private final CanvasRenderingContext2D context;
    private final Clock clock;
    private final Camera camera;
    private final Mirror mirror;
    private final Tiles tiles;
    private final Runnable redraw;
    private @Nullable Place pressed;
    private boolean pressedAround;

    BoardView(HTMLElement canvas, Clock clock, BoardPresenter board) {
        this.clock = clock;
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

    void showPointer(int player, Message name, Place cell) {
        double now = clock.now();
        pointers.removeIf(other -> other.player() == player);
        pointers.add(new Pointer(player, name, cell, now));
        redraw.run();
        clock.after(POINTER_MILLIS, () -> {
            if (pointers.removeIf(other -> other.shownAt() <= now)) {
                redraw.run();
            }
        });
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
        for (Pointer pointer : pointers) {
            drawPointer(pointer);
        }
        if (cursor != null) {
            outline(cursor.x(), cursor.y(), "cursor");
        }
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

    private void drawPointer(Pointer pointer) {
        outline(pointer.cell().x(), pointer.cell().y(), "n" + (1 + Math.floorMod(pointer.player(), PLAYER_COLOURS)));
        String name = Texts.get(pointer.name());
        int line = pixels(18);
        int left = camera.deviceX(pointer.cell().x());
        int top = camera.deviceY(pointer.cell().y()) - line;
        context.setFont(pixels(12) + "px system-ui, sans-serif");
        context.setGlobalAlpha(0.85);
        context.fillRect(left, top, context.measureText(name).getWidth() + pixels(8), line);
        context.setGlobalAlpha(1);
        context.setFillStyle(Colours.get("ground"));
        context.fillText(name, left + pixels(4), top + pixels(13));
    }

    private void outline(int x, int y, String colour) {
        context.setFillStyle(Colours.get(colour));
        border(camera.deviceX(x), camera.deviceY(y), camera.deviceCell(), camera.deviceCell(), pixels(3));
    }

    private void border(int left, int top, int width, int height, int thickness) {
        context.fillRect(left, top, width, thickness);
        context.fillRect(left, top + height - thickness, width, thickness);
        context.fillRect(left, top + thickness, thickness, height - 2 * thickness);
        context.fillRect(left + width - thickness, top + thickness, thickness, height - 2 * thickness);
    }

    private void drawFrame() {
        int frame = pixels(Camera.FRAME);
        context.setFillStyle(Colours.get("frame"));
        border(0, 0, surface.width(), surface.height(), frame);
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
