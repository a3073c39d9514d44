package masume.server.store;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.Archive;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.TileSheet;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One board's sheets and scores. */
public final class SqlArchive implements Archive {
    private static final Logger LOG = LoggerFactory.getLogger(SqlArchive.class);

    private static final int BLOCKS_PER_READ = 200;
    private static final String RANKING = "SELECT id, name, %s FROM scores JOIN players ON id = player"
            + " WHERE board = ? AND NOT banned %s ORDER BY 3 DESC LIMIT " + RANKS;
    private static final String OF_ALL_TIME = RANKING.formatted("points, patches", "");
    private static final String OF_TODAY = RANKING.formatted("max(0, day_points), day_patches", "AND day = ?");
    private static final Sql.Row<Reply.Rank> RANK =
            row -> new Reply.Rank(row.getInt(1), row.getString(2), row.getInt(3), row.getInt(4));

    private record StoredBlock(long row, String key, String sheet) {}

    private final Sql sql;
    private final int board;
    private final Dates dates;

    SqlArchive(Sql sql, int board, Dates dates) {
        this.sql = sql;
        this.board = board;
        this.dates = dates;
    }

    public Board board() {
        return Board.decode(sheet(Board.KEY).orElse(""));
    }

    /** Whether the origin has been opened. Until then, even joining writes something. */
    public boolean isBegun() {
        return sheet(TileSheet.key(new Place(0, 0))).isPresent();
    }

    public Player player(Players.Identity identity) {
        return sql.first(
                        "SELECT points, streak, patches FROM scores WHERE player = ? AND board = ?",
                        row -> new Player(identity.id(), identity.name(), row.getInt(1), row.getInt(2), row.getInt(3)),
                        identity.id(),
                        board)
                .orElseGet(() -> new Player(identity.id(), identity.name(), 0, 0, 0));
    }

    @Override
    public @Nullable Player player(int id) {
        return new Players(sql).withId(id).map(this::player).orElse(null);
    }

    /**
     * Every block, oldest first. No snapshot is held, as the write-ahead log would grow for as long as the caller takes.
     * The blocks still agree with each other: mines never move, and those laid meanwhile come at the end.
     */
    public void forEachBlock(int blockSize, BiConsumer<Place, Block> action) {
        List<StoredBlock> portion;
        long after = 0;
        do {
            portion = sql.query(
                    "SELECT rowid, key, sheet FROM sheets INDEXED BY sheets_in_order"
                            + " WHERE board = ? AND rowid > ? AND key GLOB 'block *' ORDER BY rowid LIMIT ?",
                    row -> new StoredBlock(row.getLong(1), row.getString(2), row.getString(3)),
                    board,
                    after,
                    BLOCKS_PER_READ);
            for (StoredBlock stored : portion) {
                List<String> key = TextInput.split(stored.key(), ' ');
                action.accept(
                        new Place(TextInput.integer(key.get(1)), TextInput.integer(key.get(2))),
                        Block.decode(stored.sheet(), blockSize));
                after = stored.row();
            }
        } while (portion.size() == BLOCKS_PER_READ);
    }

    public Optional<String> sheet(String key) {
        return sql.first("SELECT sheet FROM sheets WHERE board = ? AND key = ?", row -> row.getString(1), board, key);
    }

    @Override
    public void read(String key, Consumer<@Nullable String> found) {
        try {
            found.accept(sheet(key).orElse(null));
        } catch (Refusal unreadable) {
            LOG.error("The sheet '{}' of board {} is damaged, and was left as it is", key, board);
            throw unreadable;
        }
    }

    @Override
    public void write(String key, String sheet) {
        if (sql.write("UPDATE sheets SET sheet = ?3 WHERE board = ?1 AND key = ?2", board, key, sheet) > 0) {
            return;
        }
        sql.write("INSERT INTO sheets VALUES (?, ?, ?)", board, key, sheet);
        if (key.startsWith("block ")) {
            sql.write("UPDATE boards SET blocks = blocks + 1 WHERE id = ?", board);
            sql.write(
                    "INSERT INTO growth VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET blocks = blocks + 1",
                    board,
                    dates.hour());
        }
    }

    /** A player who was deleted while their last click was under way gets no row. */
    @Override
    public void writeScore(Player player) {
        sql.write(
                """
                INSERT INTO scores SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8 FROM players WHERE id = ?2
                ON CONFLICT DO UPDATE SET points = ?3, streak = ?4, day = ?5, day_points = ?6 + iif(day = ?5, max(0, day_points), 0),
                    patches = ?7, day_patches = ?8 + iif(day = ?5, day_patches, 0)
                """,
                board,
                player.id(),
                player.points(),
                player.streak(),
                dates.today(),
                player.takeGain(),
                player.patches(),
                player.takeNewPatches());
    }

    @Override
    public void writeName(Player player) {
        new Players(sql).rename(player.id(), player.name());
    }

    @Override
    public List<Reply.Rank> ranking(boolean ofToday) {
        return ofToday ? sql.query(OF_TODAY, RANK, board, dates.today()) : sql.query(OF_ALL_TIME, RANK, board);
    }
}
