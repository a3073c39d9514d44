package masume.endless;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import masume.endless.protocol.Badge;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;

/** A square of 8×8 cells, or as much of one as is on the board. All that is true of it follows from its cells. */
final class Patch {
    static final int BONUS = 50;
    private static final int SIDE = MinimapTile.PATCH;

    private final Block block;
    private final int corner;
    private final int[] cells = new int[SIDE * SIDE];
    private int count;

    /** The patch with this cell, which lies in this block. */
    Patch(Block block, BoardRules rules, int x, int y) {
        this.block = block;
        int left = x & -SIDE;
        int top = y & -SIDE;
        corner = rules.indexOf(left, top);
        for (int i = 0; i < cells.length; i++) {
            if (rules.contains(left + i % SIDE, top + i / SIDE)) {
                cells[count++] = corner + i / SIDE * rules.blockSize() + i % SIDE;
            }
        }
    }

    static List<Patch> finishedIn(Block block, Place place, BoardRules rules) {
        var finished = new ArrayList<Patch>();
        int across = rules.hasPatches() && block.isLaid() ? rules.blockSize() / SIDE : 0;
        for (int i = 0; i < across * across; i++) {
            var patch = new Patch(
                    block, rules, (place.x() * across + i % across) * SIDE, (place.y() * across + i / across) * SIDE);
            if (patch.isFinished()) {
                finished.add(patch);
            }
        }
        return finished;
    }

    /** The index of its top left cell in the block. */
    int corner() {
        return corner;
    }

    /** A sliver that holds nothing but mines never is, or that would give them away. */
    boolean isFinished() {
        boolean begun = false;
        for (int i = 0; i < count; i++) {
            char cell = block.get(cells[i]);
            if (Cells.isCovered(cell) && !Cells.isMine(cell)) {
                return false;
            }
            begun |= Cells.isNumber(cell);
        }
        return begun;
    }

    /** Who has opened most of its safe cells. That may be nobody, in land from before there were patches. */
    int leader(int winnerOfTies) {
        int leader = winnerOfTies;
        int most = openedBy(leader);
        for (int i = 0; i < count; i++) {
            int player = block.player(cells[i]);
            int opened = player == leader ? most : openedBy(player);
            if (opened > most) {
                leader = player;
                most = opened;
            }
        }
        return Math.max(Badge.NOBODY, leader);
    }

    private int openedBy(int player) {
        int opened = 0;
        for (int i = 0; i < count && player != Block.REFEREE; i++) {
            opened += block.player(cells[i]) == player && Cells.isNumber(block.get(cells[i])) ? 1 : 0;
        }
        return opened;
    }

    /** Once it has been given to someone, every cell says to whom. */
    int owner() {
        return Math.max(Badge.NOBODY, block.player(cells[0]));
    }

    void giveTo(int player) {
        for (int i = 0; i < count; i++) {
            block.setPlayer(cells[i], player);
        }
    }

    /** For a finished patch. The index of each cell that changes is reported. */
    void flagMines(IntConsumer changed) {
        for (int i = 0; i < count; i++) {
            if (Cells.canOpen(block.get(cells[i]))) {
                block.set(cells[i], Cells.FLAGGED_MINE);
                changed.accept(cells[i]);
            }
        }
    }
}
