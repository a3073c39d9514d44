package masume.blocks.web;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Tile;
import masume.browser.Colours;
import masume.core.TextInput;

/**
 * The canvases' colours, as the style sheet has them now.
 *
 * @param tiles by tile
 */
record TileColours(
        List<String> tiles, String shine, String outline, String ground, String seam, String glint, String flash) {
    static TileColours read() {
        var tiles = new ArrayList<String>();
        for (Tile tile : Tile.values()) {
            tiles.add(Colours.get(tile == Tile.EMPTY ? "ground" : "tile-" + TextInput.keyword(tile)));
        }
        return new TileColours(
                tiles,
                Colours.get("tile-shine"),
                Colours.get("tile-outline"),
                Colours.get("ground"),
                Colours.get("seam"),
                Colours.get("glint"),
                Colours.get("flash"));
    }
}
