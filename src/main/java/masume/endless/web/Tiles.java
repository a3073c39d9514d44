package masume.endless.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.browser.Dom;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Bitmaps of 8×8 cells. A frame of panning copies a few dozen of them in place of two thousand cells, and a tile is
 * touched again only where its cells have changed.
 */
final class Tiles {
    static final int CELLS = 8;

    private static final class Tile {
        final char[] drawn = new char[CELLS * CELLS];
        final HTMLCanvasElement canvas;
        final CanvasRenderingContext2D context;
        int version = -1;

        Tile(int pixels) {
            canvas = Dom.as(Sprites.newCanvas(pixels));
            context = Dom.as(canvas.getContext("2d"));
        }
    }

    private final List<Tile> spare = new ArrayList<>();
    private final Sprites sprites;
    private final Mirror mirror;
    private Map<Place, Tile> lastFrame = new HashMap<>();
    private Map<Place, Tile> thisFrame = new HashMap<>();
    private int cell;
    private int version;

    Tiles(Sprites sprites, Mirror mirror) {
        this.sprites = sprites;
        this.mirror = mirror;
    }

    void discard() {
        cell = 0;
    }

    void cellsChanged() {
        version++;
    }

    /** Tiles that the last frame did not use are used again for other places. */
    void beginFrame(int cellPixels) {
        for (Tile unused : lastFrame.values()) {
            spare.add(unused);
        }
        lastFrame = thisFrame;
        thisFrame = new HashMap<>();
        if (cellPixels != cell) {
            cell = cellPixels;
            lastFrame.clear();
            spare.clear();
        }
    }

    CanvasImageSource at(Place place) {
        Tile tile = lastFrame.remove(place);
        if (tile == null) {
            tile = spare.isEmpty() ? new Tile(CELLS * cell) : spare.remove(spare.size() - 1);
            tile.version = -1;
        }
        thisFrame.put(place, tile);
        for (int i = 0; tile.version != version && i < tile.drawn.length; i++) {
            char now = mirror.cell(place.x() * CELLS + i % CELLS, place.y() * CELLS + i / CELLS);
            if (now != tile.drawn[i]) {
                tile.drawn[i] = now;
                draw(tile.context, now, i % CELLS * cell, i / CELLS * cell);
            }
        }
        tile.version = version;
        return tile.canvas;
    }

    private void draw(CanvasRenderingContext2D context, char kind, int x, int y) {
        if (kind == Mirror.UNKNOWN || kind == Cells.OUTSIDE) {
            context.clearRect(x, y, cell, cell);
        } else {
            context.drawImage(sprites.of(kind), x, y);
        }
    }
}
