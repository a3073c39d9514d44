package masume.server.game;

import masume.endless.Board;
import masume.endless.limits.Limit;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.server.store.Boards;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates, resets and deletes boards, and tells those who are on them. */
final class BoardKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(BoardKeeper.class);
    private static final Reply GONE = new Reply.Failure(ErrorCode.NO_SUCH_BOARD);

    private final Boards boards;
    private final Tables tables;
    private final Admission admission;

    BoardKeeper(Boards boards, Tables tables, Admission admission) {
        this.boards = boards;
        this.tables = tables;
        this.admission = admission;
    }

    Boards.Entry named(String name) {
        return boards.named(name).orElseThrow(ErrorCode.NO_SUCH_BOARD::refusal);
    }

    Boards.Entry findOrCreate(Client client, String name) {
        return boards.named(name).orElseGet(() -> {
            if (name.startsWith(Names.PRIVATE_PREFIX) || boards.isClosed(name)) {
                throw ErrorCode.NO_SUCH_BOARD.refusal();
            }
            return create(client, name, 0, BoardRules.usual());
        });
    }

    Boards.Entry createPrivate(Client client, int owner, BoardRules rules) {
        if (rules.blockSize() != BoardRules.USUAL_BLOCK_SIZE) {
            throw ErrorCode.NOT_ALLOWED.refusal();
        }
        return create(client, Names.PRIVATE_PREFIX + Secrets.code(), owner, rules);
    }

    private Boards.Entry create(Client client, String name, int owner, BoardRules rules) {
        admission.requireWritable();
        admission.requireRoomForLand();
        admission.charge(Limit.NEW_BOARDS_PER_ADDRESS, client, ErrorCode.TOO_MANY_BOARDS);
        Boards.Entry entry = boards.create(name, owner, new Board(rules, Secrets.seed()));
        // A private board's name is its key, so the log has only its number.
        LOG.info("Created {} board {}", entry.isPrivate() ? "private" : "public", entry.id());
        return entry;
    }

    void reset(Boards.Entry entry) {
        boards.reset(entry, Secrets.seed());
        tables.close(entry, Reply.Notice.RESET);
        LOG.info("Reset board {}", entry.id());
    }

    /** A public board's name is closed, or the next page to reconnect would create it again. */
    void delete(Boards.Entry entry) {
        boards.retire(entry);
        if (!entry.name().startsWith(Names.PRIVATE_PREFIX)) {
            boards.close(entry.name());
        }
        tables.close(entry, GONE);
        LOG.info("Deleted board {}", entry.id());
    }

    void deleteAllOf(int owner) {
        boards.retireAllOf(owner);
        for (Table table : tables.all()) {
            if (table.entry.owner() == owner) {
                tables.close(table.entry, GONE);
            }
        }
    }

    /** A board that someone has stayed on for days is not idle. */
    void tidy(int idleDays) {
        if (!admission.isDiskFull()) {
            tables.all().forEach(table -> boards.noteVisit(table.entry));
            boards.privateAndIdleFor(idleDays).forEach(this::delete);
            boards.forgetOldGrowth();
        }
    }
}
