package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import masume.endless.protocol.Badge;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;

/** The cells of a board by their own coordinates. It hides the blocks, and notes every change for those who watch. */
public final class World {
    /** The cells this near the origin are never mines, so that every board starts with an opening. */
    private static final int SAFE_RADIUS = 2;

    private static final int TILES_KEPT = 256;

    private final Map<Place, BlockNews> changes = new HashMap<>();

    /** The patches in which a safe cell has opened since the changes were last drained. */
    private final Set<Place> worked = new HashSet<>();

    private @Nullable Place lastWorked;
    private final Board board;
    private final BoardRules rules;
    private final int size;
    private final Terrain terrain;
    private final Mines mines;
    private final ArchiveCache<Block> blocks;
    private final ArchiveCache<MinimapTile> tiles;

    /**
     * A fill asks for the same block thousands of times in a row, so the last block and minimap tile are remembered.
     */
    private @Nullable Block current;

    private Place currentPlace = new Place(0, 0);
    private @Nullable MinimapTile currentTile;
    private Place currentTilePlace = currentPlace;

    World(Board board, Archive archive, Mines mines) {
        this.board = board;
        this.mines = mines;
        rules = board.rules();
        size = rules.blockSize();
        terrain = new Terrain(board.seed(), rules.density());
        blocks = new ArchiveCache<>(archive, Block::key, this::decodeBlock, Block::encode);
        tiles = new ArchiveCache<>(
                archive, TileSheet::key, (place, sheet) -> TileSheet.decode(sheet), TileSheet::encode);
    }

    /** Land that was imported, or cleared before there were patches, gets its flags here. */
    private Block decodeBlock(Place place, @Nullable String sheet) {
        Block block = sheet == null ? new Block() : Block.decode(sheet, size);
        for (Patch patch : Patch.finishedIn(block, place, rules)) {
            patch.flagMines(index -> {});
        }
        return block;
    }

    /** Null while it is on its way from the archive. */
    @Nullable
    Block block(Place place) {
        return blocks.get(place);
    }

    @Nullable
    MinimapTile tile(Place place) {
        return tiles.get(place);
    }

    /** Whether everything within so many cells is in memory. Whatever is missing is requested. */
    boolean isReady(int x, int y, int reach) {
        boolean ready = tileAt(x, y) != null;
        if (indexInCurrent(x - reach, y - reach) >= 0 && indexInCurrent(x + reach, y + reach) >= 0) {
            return ready;
        }
        Place first = Place.of(x - reach, y - reach, size);
        Place last = Place.of(x + reach, y + reach, size);
        for (int row = first.y(); row <= last.y(); row++) {
            for (int column = first.x(); column <= last.x(); column++) {
                ready &= block(new Place(column, row)) != null;
            }
        }
        return ready;
    }

    /** How many of the blocks within so many cells have no mines yet. They must be ready. */
    int unlaidBlocks(int x, int y, int reach) {
        if (indexInCurrent(x - reach, y - reach) >= 0 && indexInCurrent(x + reach, y + reach) >= 0) {
            return requireNonNull(current).isLaid() ? 0 : 1;
        }
        Place first = Place.of(Math.max(x - reach, rules.left()), Math.max(y - reach, rules.top()), size);
        Place last = Place.of(Math.min(x + reach, rules.right()), Math.min(y + reach, rules.bottom()), size);
        int unlaid = 0;
        for (int row = first.y(); row <= last.y(); row++) {
            for (int column = first.x(); column <= last.x(); column++) {
                unlaid += requireNonNull(block(new Place(column, row))).isLaid() ? 0 : 1;
            }
        }
        return unlaid;
    }

    /** As a client sees it. This lays no mines. */
    char seen(int x, int y) {
        return rules.contains(x, y) ? Cells.masked(blockAt(x, y).get(indexInCurrent(x, y))) : Cells.OUTSIDE;
    }

    int chance(int x, int y) {
        return terrain.chance(x, y);
    }

    /** Opens a covered cell, and returns what it has become. Its number is counted now, across block borders. */
    char open(int x, int y, int player) {
        char opened = Cells.EXPLODED;
        if (!Cells.isMine(truth(x, y))) {
            opened = (char) ('0' + Integer.bitCount(around(x, y, Cells.MINES)));
            board.count(0, -1);
            noteWork(x, y);
        }
        set(x, y, opened, player);
        if (requireNonNull(tileAt(x, y)).mark(x, y)) {
            tiles.changed(currentTilePlace);
        }
        return opened;
    }

    private void noteWork(int x, int y) {
        int left = x & -MinimapTile.PATCH;
        int top = y & -MinimapTile.PATCH;
        if (rules.hasPatches() && (lastWorked == null || lastWorked.x() != left || lastWorked.y() != top)) {
            lastWorked = new Place(left, top);
            worked.add(lastWorked);
        }
    }

    /** Which of the nine cells at and around a cell are of a kind: a bit for each, row by row. */
    int around(int x, int y, int kind) {
        Block block = blockAt(x, y);
        if (indexInCurrent(x - 1, y - 1) >= 0 && indexInCurrent(x + 1, y + 1) >= 0) {
            return block.around(indexInCurrent(x, y), size, kind);
        }
        int found = 0;
        for (int bit = 0; bit < 9; bit++) {
            found |= Cells.bitOf(kind, truth(x + bit % 3 - 1, y + bit / 3 - 1)) << bit;
        }
        return found;
    }

    /** The flags of a finished patch stay. */
    void cycleMark(int x, int y, int player) {
        char next = Cells.nextMark(truth(x, y));
        if (!rules.hasPatches() || !new Patch(blockAt(x, y), rules, x, y).isFinished()) {
            set(x, y, next, player);
        }
    }

    /** Gives away the patches that this player's cells have finished, and reports each one's owner. */
    void finishPatches(int player, IntConsumer owners) {
        for (Place corner : worked) {
            Block block = blockAt(corner.x(), corner.y());
            var patch = new Patch(block, rules, corner.x(), corner.y());
            if (patch.isFinished()) {
                patch.giveTo(patch.leader(player));
                BlockNews news = changesOfCurrent();
                patch.flagMines(index -> news.addCell(block, index));
                news.add(patch);
                requireNonNull(tileAt(corner.x(), corner.y()))
                        .paint(corner.x(), corner.y(), Badge.colour(patch.owner()));
                tiles.changed(currentTilePlace);
                owners.accept(patch.owner());
            }
        }
        worked.clear();
        lastWorked = null;
    }

    /** Tells the watchers of the changes since the last call, block by block. */
    void drainChanges(Audience audience) {
        for (Map.Entry<Place, BlockNews> change : changes.entrySet()) {
            Place block = change.getKey();
            change.getValue().tell(block, reply -> audience.tellWatchers(block, reply, null));
        }
        changes.clear();
    }

    void save() {
        blocks.save();
        tiles.save();
    }

    void keepOnly(Predicate<Place> watched) {
        current = null;
        currentTile = null;
        blocks.keepOnly(watched);
        if (tiles.size() > TILES_KEPT) {
            tiles.keepOnly(place -> false);
        }
    }

    int blocksInMemory() {
        return blocks.size();
    }

    private void set(int x, int y, char cell, int player) {
        Block block = blockAt(x, y);
        int index = indexInCurrent(x, y);
        block.set(index, cell);
        block.setPlayer(index, player);
        changesOfCurrent().addCell(block, index);
    }

    private BlockNews changesOfCurrent() {
        BlockNews news = changes.get(currentPlace);
        if (news == null) {
            news = new BlockNews();
            changes.put(currentPlace, news);
            blocks.changed(currentPlace);
        }
        return news;
    }

    private char truth(int x, int y) {
        if (!rules.contains(x, y)) {
            return Cells.OUTSIDE;
        }
        Block block = blockAt(x, y);
        if (!block.isLaid()) {
            lay(block, currentPlace);
        }
        return block.get(indexInCurrent(x, y));
    }

    private void lay(Block block, Place place) {
        block.lay(size);
        int left = place.x() * size;
        int top = place.y() * size;
        int right = Math.min(left + size - 1, rules.right());
        int bottom = Math.min(top + size - 1, rules.bottom());
        for (int y = Math.max(top, rules.top()); y <= bottom; y++) {
            for (int x = Math.max(left, rules.left()); x <= right; x++) {
                boolean mine = Math.max(Math.abs(x), Math.abs(y)) > SAFE_RADIUS && mines.isMine(x, y, chance(x, y));
                block.set((y - top) * size + x - left, (char) (Cells.COVERED + (mine ? 1 : 0)));
                board.count(1, mine ? 0 : 1);
            }
        }
        blocks.changed(place);
    }

    private @Nullable MinimapTile tileAt(int x, int y) {
        int column = x - currentTilePlace.x() * MinimapTile.CELLS;
        int row = y - currentTilePlace.y() * MinimapTile.CELLS;
        if (currentTile == null || Math.min(column, row) < 0 || Math.max(column, row) >= MinimapTile.CELLS) {
            currentTilePlace = Place.of(x, y, MinimapTile.CELLS);
            currentTile = tile(currentTilePlace);
        }
        return currentTile;
    }

    private Block blockAt(int x, int y) {
        if (current == null || indexInCurrent(x, y) < 0) {
            currentPlace = Place.of(x, y, size);
            current = requireNonNull(block(currentPlace));
        }
        return current;
    }

    /** Negative if the cell lies in another block. */
    private int indexInCurrent(int x, int y) {
        int column = x - currentPlace.x() * size;
        int row = y - currentPlace.y() * size;
        return current == null || (column | row) < 0 || column >= size || row >= size ? -1 : row * size + column;
    }

    String terrainOf(Place tile) {
        return terrain.sketch(tile);
    }
}
