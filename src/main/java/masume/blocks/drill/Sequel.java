package masume.blocks.drill;

import masume.blocks.Tile;

/**
 * What else a fumen's page can hold, for the way to its next.
 *
 * @param below the row under the floor, in a drill's letters
 * @param rises that row comes up once the piece has locked
 * @param mirrors the field is then flipped, and keeps its colours
 */
public record Sequel(String below, boolean rises, boolean mirrors) {
    static final String EMPTY_ROW = "..........";
    static final Sequel NONE = new Sequel(EMPTY_ROW, false, false);

    Tile tileBelow(int x) {
        return Tile.values()[DrillWriter.TILES.indexOf(below.charAt(x))];
    }
}
