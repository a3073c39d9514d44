package masume.endless.presenter;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;

/** The opened land around the view, as far as the referee has told of it. */
public final class MinimapTiles {
    /** However the map lies over the tiles, one request covers it. */
    private static final int SPAN = (MinimapTile.PER_REQUEST - 1) * MinimapTile.CELLS;

    private final Map<Place, MinimapTile> tiles = new HashMap<>();
    private final Camera camera;
    private final Consumer<Request> referee;
    private @Nullable Place asked;

    MinimapTiles(Camera camera, Consumer<Request> referee) {
        this.camera = camera;
        this.referee = referee;
    }

    /** The map is this object's own: do not change it. */
    public Map<Place, MinimapTile> tiles() {
        return tiles;
    }

    /** The cells across the map. While the land is small, so is this, or the land would be a speck. */
    public int span() {
        int span = SPAN / 4;
        while (span < SPAN && hasLandBeyond(span / 2)) {
            span *= 2;
        }
        return span;
    }

    /** Tells whether the tile was news. */
    boolean put(Place place, MinimapTile tile) {
        MinimapTile before = tiles.put(place, tile);
        return before == null || !Arrays.equals(before.bytes(), tile.bytes());
    }

    /** Asks for the tiles if the view has moved on to others, or in any case. */
    void ask(boolean always) {
        Place corner = Place.of(camera.middleX() - SPAN / 2, camera.middleY() - SPAN / 2, MinimapTile.CELLS);
        if (always || !corner.equals(asked)) {
            asked = corner;
            tiles.keySet()
                    .removeIf(place -> Math.max(Math.abs(place.x() - corner.x()), Math.abs(place.y() - corner.y()))
                            > MinimapTile.PER_REQUEST);
            referee.accept(new Request.Minimap(corner));
        }
    }

    private boolean hasLandBeyond(int reach) {
        for (Map.Entry<Place, MinimapTile> entry : tiles.entrySet()) {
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
}
