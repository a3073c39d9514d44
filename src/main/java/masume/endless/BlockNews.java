package masume.endless;

import java.util.function.Consumer;
import masume.endless.protocol.Badge;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;

/** What a block's watchers are to be told: changed cells, and whose its flags and finished patches are. */
final class BlockNews {
    private final StringBuilder cells = new StringBuilder();
    private final StringBuilder flags = new StringBuilder();
    private final StringBuilder patches = new StringBuilder();

    /** The claims on a whole block, for one who has just been sent its cells. */
    static BlockNews claimsOn(Block block, Place place, BoardRules rules) {
        var news = new BlockNews();
        for (Patch patch : Patch.finishedIn(block, place, rules)) {
            news.add(patch);
        }
        for (int i = 0; block.isLaid() && i < rules.blockSize() * rules.blockSize(); i++) {
            news.addFlag(block, i);
        }
        return news;
    }

    void addCell(Block block, int index) {
        entry(cells, index).append(Cells.masked(block.get(index)));
        addFlag(block, index);
    }

    private void addFlag(Block block, int index) {
        if (block.player(index) > Badge.NOBODY && block.isFlagged(index)) {
            entry(flags, index).append(block.player(index));
        }
    }

    void add(Patch finished) {
        entry(patches, finished.corner()).append(finished.owner());
    }

    void tell(Place block, Consumer<Reply> listener) {
        if (cells.length() > 0) {
            listener.accept(new Reply.Update(block, cells.toString()));
        }
        if (flags.length() + patches.length() > 0) {
            listener.accept(new Reply.Claims(block, flags.toString(), patches.toString()));
        }
    }

    private static StringBuilder entry(StringBuilder list, int index) {
        return (list.length() == 0 ? list : list.append(' ')).append(index).append(':');
    }
}
