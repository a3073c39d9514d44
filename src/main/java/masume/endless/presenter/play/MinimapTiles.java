package masume.endless.presenter.play;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.time.Clock;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** The opened land and the terrain around the view, as far as the referee has told of it. */
public final class MinimapTiles {
    /** However the map lies over the tiles, one request covers it. */
    private static final int SPAN = (MinimapTile.PER_REQUEST - 1) * MinimapTile.CELLS;

    private static final int LEAST_SPAN = 128;
    private static final int VIEWS_ACROSS = 5;
    private static final int REFRESH_MILLIS = 600;
    private static final int TURNS = 9;
    private static final int TURN_MILLIS = 40;

    private final Map<Place, Reply.Minimap> tiles = new HashMap<>();
    private final Camera camera;
    private final Consumer<Request> referee;
    private final Timer delay;
    private int turn;
    private int changes;
    private @Nullable Place asked;

    MinimapTiles(Clock clock, Camera camera, Consumer<Request> referee) {
        delay = new Timer(clock);
        this.camera = camera;
        this.referee = referee;
    }

    /** They are this object's own: do not change them. */
    public Collection<Reply.Minimap> tiles() {
        return tiles.values();
    }

    /** Goes up whenever a tile brings news. */
    public int changes() {
        return changes;
    }

    /** The cells across the map: a few views, so that it follows the zoom. */
    public int span() {
        return Math.max(LEAST_SPAN, Math.min(SPAN, (int)
                (VIEWS_ACROSS * Math.max(camera.width(), camera.height()) / camera.cell())));
    }

    /** How thick the mines lie at a cell, from 0 to 9, or -1 where that is not known. */
    public int height(int x, int y) {
        Reply.Minimap part = tiles.get(Place.of(x, y, MinimapTile.CELLS));
        if (part == null || part.terrain().length() != MinimapTile.HEIGHTS * MinimapTile.HEIGHTS) {
            return -1;
        }
        int right = Math.floorMod(x, MinimapTile.CELLS);
        int down = Math.floorMod(y, MinimapTile.CELLS);
        int corner = down / MinimapTile.HILL * MinimapTile.HEIGHTS + right / MinimapTile.HILL;
        int above = between(digit(part, corner), digit(part, corner + 1), right);
        int below = between(
                digit(part, corner + MinimapTile.HEIGHTS), digit(part, corner + MinimapTile.HEIGHTS + 1), right);
        return between(above, below, down) / (MinimapTile.HILL * MinimapTile.HILL);
    }

    private static int digit(Reply.Minimap part, int index) {
        return Math.max(0, Math.min(9, part.terrain().charAt(index) - '0'));
    }

    /** Times the width of a hill. */
    private static int between(int from, int to, int position) {
        return from * MinimapTile.HILL + (to - from) * (position % MinimapTile.HILL);
    }

    /** Tells whether the tile was news. */
    boolean put(Reply.Minimap part) {
        Reply.Minimap before = tiles.put(part.place(), part);
        boolean news = before == null
                || !before.tile().looksLike(part.tile())
                || !before.terrain().equals(part.terrain());
        changes += news ? 1 : 0;
        return news;
    }

    /** Everyone in sight of a move asks after it, so each waits a time of their own, and the referee answers one a frame. */
    void takeTurnOf(int player) {
        turn = Math.floorMod(player, TURNS);
    }

    void refreshSoon() {
        if (!delay.isPending()) {
            delay.after(REFRESH_MILLIS + turn * TURN_MILLIS, this::refresh);
        }
    }

    /** Asks for other tiles if the view has moved on to them. */
    void follow() {
        if (!corner().equals(asked)) {
            refresh();
        }
    }

    public void refresh() {
        Place corner = corner();
        asked = corner;
        tiles.keySet()
                .removeIf(place -> Math.max(Math.abs(place.x() - corner.x()), Math.abs(place.y() - corner.y()))
                        > MinimapTile.PER_REQUEST);
        referee.accept(new Request.Minimap(corner));
    }

    private Place corner() {
        return Place.of(camera.middleX() - SPAN / 2, camera.middleY() - SPAN / 2, MinimapTile.CELLS);
    }
}
