package masume.server.game;

import java.util.Map;
import masume.endless.Board;
import masume.server.store.Boards;

/** A board that is being imported, which no player can reach. Unless it is published before it is closed, all of it is removed. */
public final class DraftBoard implements AutoCloseable {
    private final GameLoop loop;
    private final Boards.Entry entry;

    public DraftBoard(GameLoop loop, Board board) {
        this.loop = loop;
        entry = GameLoop.await(loop.betweenRounds(boards -> {
            Boards.Entry created = boards.createDraft(board);
            loop.bulkWrites.drafts.add(created.id());
            return created;
        }));
    }

    public Boards.Entry entry() {
        return entry;
    }

    /** Returns once the sheets are committed. Players wait meanwhile, so keep them few. */
    public void write(Map<String, String> sheets) {
        GameLoop.await(loop.betweenRounds(boards -> {
            sheets.forEach(boards.archive(entry)::write);
            return sheets;
        }));
    }

    @Override
    public void close() {
        loop.bulkWrites.drafts.remove(entry.id());
    }
}
