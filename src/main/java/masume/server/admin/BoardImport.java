package masume.server.admin;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import masume.core.Refusal;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.TileSheet;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;

/** Stores a board file in portions, and then checks each number against the mines around it. Its size costs no memory. */
public final class BoardImport {
    /** Where the sheets go. If the import is refused, the caller throws them away. */
    public interface Sheets {
        Optional<String> read(String key);

        void write(Map<String, String> portion);

        void forEachBlock(BiConsumer<Place, Block> action);
    }

    private static final int SIZE = BoardRules.USUAL_BLOCK_SIZE;
    private static final int BLOCKS_PER_PORTION = 64;
    private static final int BLOCKS_KEPT = 8192;

    private final Map<String, String> portion = new LinkedHashMap<>();
    private final Map<Place, MinimapTile> tiles = new HashMap<>();
    private final Map<Place, Optional<Block>> neighbours = new HashMap<>();
    private final Sheets sheets;
    private final Board board;
    private final BoardRules rules;

    private BoardImport(Board board, Sheets sheets) {
        this.board = board;
        this.sheets = sheets;
        rules = board.rules();
    }

    /** Refuses a file that is cut off, malformed, or whose numbers disagree with its mines. */
    public static void run(BoardFile file, Sheets sheets) throws IOException {
        var work = new BoardImport(file.board(), sheets);
        work.store(file);
        sheets.forEachBlock(work::checkNumbers);
    }

    private void store(BoardFile file) throws IOException {
        for (Place place = file.nextPlace(); place != null; place = file.nextPlace()) {
            String key = Block.key(place);
            file.require(!portion.containsKey(key) && sheets.read(key).isEmpty());
            Block block = file.readBlock();
            countAndChart(place, block);
            portion.put(key, block.encode());
            if (portion.size() == BLOCKS_PER_PORTION) {
                writePortion();
            }
        }
        portion.put(Board.KEY, board.encode());
        writePortion();
    }

    private void writePortion() {
        tiles.forEach((place, tile) -> portion.put(TileSheet.key(place), TileSheet.encode(tile)));
        sheets.write(portion);
        portion.clear();
        tiles.clear();
    }

    private void countAndChart(Place place, Block block) {
        MinimapTile tile = null;
        for (int index = 0; index < SIZE * SIZE; index++) {
            int x = place.x() * SIZE + index % SIZE;
            int y = place.y() * SIZE + index / SIZE;
            char cell = block.get(index);
            if (rules.contains(x, y)) {
                board.count(1, Cells.isCovered(cell) && !Cells.isMine(cell) ? 1 : 0);
            } else if (cell != Cells.COVERED) {
                throw new Refusal("admin.error.cell", x, y);
            }
            if (Cells.isOpen(cell)) {
                tile = tile == null ? tileAt(x, y) : tile;
                tile.mark(x, y);
            }
        }
    }

    private MinimapTile tileAt(int x, int y) {
        return tiles.computeIfAbsent(
                Place.of(x, y, MinimapTile.CELLS),
                place -> TileSheet.decode(sheets.read(TileSheet.key(place)).orElse(null)));
    }

    private void checkNumbers(Place place, Block block) {
        if (neighbours.size() > BLOCKS_KEPT) {
            neighbours.clear();
        }
        neighbours.put(place, Optional.of(block));
        for (int index = 0; index < SIZE * SIZE; index++) {
            char cell = block.get(index);
            int x = place.x() * SIZE + index % SIZE;
            int y = place.y() * SIZE + index / SIZE;
            if (Cells.isNumber(cell) && minesAround(block, x, y) != cell - '0') {
                throw new Refusal("admin.error.cell", x, y);
            }
        }
    }

    /** Negative if a neighbour's block is missing: its mines would be laid later, and make the number wrong. */
    private int minesAround(Block own, int x, int y) {
        int column = Math.floorMod(x, SIZE);
        int row = Math.floorMod(y, SIZE);
        if (Math.min(column, row) > 0 && Math.max(column, row) < SIZE - 1) {
            return Integer.bitCount(own.around(row * SIZE + column, SIZE, Cells.MINES));
        }
        int mines = 0;
        for (int i = 0; i < 9; i++) {
            int nextX = x + i % 3 - 1;
            int nextY = y + i / 3 - 1;
            if (rules.contains(nextX, nextY)) {
                Optional<Block> next = neighbours.computeIfAbsent(Place.of(nextX, nextY, SIZE), this::stored);
                if (next.isEmpty()) {
                    return -1;
                }
                mines += Cells.isMine(next.get().get(rules.indexOf(nextX, nextY))) ? 1 : 0;
            }
        }
        return mines;
    }

    private Optional<Block> stored(Place place) {
        return sheets.read(Block.key(place)).map(sheet -> Block.decode(sheet, SIZE));
    }
}
