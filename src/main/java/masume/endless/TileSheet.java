package masume.endless;

import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;

/** A minimap tile as it is stored. */
public final class TileSheet {
    private static final Envelope ENVELOPE = new Envelope("c", 2);

    private TileSheet() {}

    public static String key(Place place) {
        return "chart " + place.x() + " " + place.y();
    }

    public static String encode(MinimapTile tile) {
        return ENVELOPE.wrap(new ByteWriter().raw(tile.bytes()).text(tile.colours()));
    }

    public static MinimapTile decode(@Nullable String sheet) {
        return sheet == null
                ? new MinimapTile()
                : ENVELOPE.open(sheet, in -> new MinimapTile(in.raw(MinimapTile.BYTES)), in -> {
                    var tile = new MinimapTile(in.raw(MinimapTile.BYTES));
                    tile.setColours(in.text());
                    return tile;
                });
    }
}
