package masume.endless.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.endless.protocol.Badge;
import masume.endless.protocol.Cells;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Bitmaps of a patch each. A frame of panning copies a few dozen of them in place of two thousand cells, and a tile is
 * drawn again only if something on it has changed.
 */
final class Tiles {
    static final int CELLS = MinimapTile.PATCH;

    /** Light enough that the numbers stay easy to read. */
    private static final double TINT = 0.14;

    private static final double FAINT = 0.4;

    private static final class Tile {
        final char[] drawn = new char[CELLS * CELLS];
        final int[] flaggers = new int[CELLS * CELLS];
        int owner;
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
        if (tile.version != version && read(tile, place.x() * CELLS, place.y() * CELLS)) {
            draw(tile);
        }
        tile.version = version;
        return tile.canvas;
    }

    /** Tells whether the tile must be drawn again. */
    private boolean read(Tile tile, int left, int top) {
        int owner = mirror.owner(left, top);
        boolean changed = owner != tile.owner;
        tile.owner = owner;
        for (int i = 0; i < tile.drawn.length; i++) {
            char kind = mirror.cell(left + i % CELLS, top + i / CELLS);
            int flagger = kind != Cells.FLAGGED
                    ? Badge.NOBODY
                    : owner == Mirror.UNFINISHED ? mirror.flagger(left + i % CELLS, top + i / CELLS) : owner;
            changed |= kind != tile.drawn[i] || flagger != tile.flaggers[i];
            tile.drawn[i] = kind;
            tile.flaggers[i] = flagger;
        }
        return changed;
    }

    /** The patch's lines and colour go only where there are cells, which on a bounded board is not everywhere. */
    private void draw(Tile tile) {
        CanvasRenderingContext2D context = tile.context;
        int side = CELLS * cell;
        context.clearRect(0, 0, side, side);
        for (int i = 0; i < tile.drawn.length; i++) {
            char kind = tile.drawn[i];
            if (kind != Mirror.UNKNOWN && kind != Cells.OUTSIDE) {
                context.drawImage(
                        kind == Cells.FLAGGED ? sprites.flagOf(tile.flaggers[i]) : sprites.of(kind),
                        i % CELLS * cell,
                        i / CELLS * cell);
            }
        }
        boolean finished = tile.owner != Mirror.UNFINISHED;
        context.save();
        context.setGlobalCompositeOperation("source-atop");
        context.setFillStyle(Colours.get(tile.owner > Badge.NOBODY ? Badges.colourOf(tile.owner) : "patch-line"));
        context.setGlobalAlpha(finished ? 1 : FAINT);
        Sprites.border(context, 0, 0, side, side, Math.max(1, cell / (finished ? 14 : 40)));
        if (finished) {
            context.setGlobalAlpha(TINT);
            context.fillRect(0, 0, side, side);
        }
        context.restore();
    }
}
