package masume.server.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.Archive;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.World;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One board's sheets and scores. */
public final class SqlArchive implements Archive {
    private static final Logger LOG = LoggerFactory.getLogger(SqlArchive.class);
    private static final int RANKS = 10;
    private static final String RANKING = "SELECT id, name, %s FROM scores JOIN players ON id = player"
            + " WHERE board = ? AND NOT banned %s ORDER BY 3 DESC LIMIT " + RANKS;
    private static final String OF_ALL_TIME = RANKING.formatted("points", "");
    private static final String OF_TODAY = RANKING.formatted("max(0, day_points)", "AND day = ?");
    private static final Sql.Row<Reply.Rank> RANK =
            row -> new Reply.Rank(row.getInt(1), row.getString(2), row.getInt(3));

    private final Sql sql;
    private final int board;
    private final IntSupplier today;

    SqlArchive(Sql sql, int board, IntSupplier today) {
        this.sql = sql;
        this.board = board;
        this.today = today;
    }

    public Board board() {
        return Board.decode(sheet(Board.KEY).orElse(""));
    }

    /** Whether the origin has been opened. Until then, even joining writes something. */
    public boolean isBegun() {
        return sheet(World.chartKey(new Place(0, 0))).isPresent();
    }

    public Player player(Players.Identity identity) {
        return sql.first(
                        "SELECT points, streak FROM scores WHERE player = ? AND board = ?",
                        row -> new Player(identity.id(), identity.name(), row.getInt(1), row.getInt(2)),
                        identity.id(),
                        board)
                .orElseGet(() -> new Player(identity.id(), identity.name(), 0, 0));
    }

    /** Every block, as of one moment. */
    public Map<Place, Block> blocks(int blockSize) {
        var blocks = new LinkedHashMap<Place, Block>();
        String select = "SELECT key, sheet FROM sheets WHERE board = ? AND key LIKE 'block %' ORDER BY key";
        for (Map.Entry<String, String> sheet :
                sql.query(select, row -> Map.entry(row.getString(1), row.getString(2)), board)) {
            List<String> key = TextInput.split(sheet.getKey(), ' ');
            blocks.put(
                    new Place(TextInput.integer(key.get(1)), TextInput.integer(key.get(2))),
                    Block.decode(sheet.getValue(), blockSize));
        }
        return blocks;
    }

    private Optional<String> sheet(String key) {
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
        sql.write(
                "INSERT INTO sheets VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET sheet = excluded.sheet",
                board,
                key,
                sheet);
    }

    /** A player who was deleted while their last click was under way gets no row. */
    @Override
    public void writeScore(Player player) {
        sql.write("""
                INSERT INTO scores SELECT ?1, id, ?3, ?4, ?5, ?6 FROM players WHERE id = ?2
                ON CONFLICT DO UPDATE SET points = ?3, streak = ?4, day = ?5, day_points = ?6 + iif(day = ?5, max(0, day_points), 0)
                """, board, player.id(), player.points(), player.streak(), today.getAsInt(), player.takeGain());
    }

    @Override
    public void writeName(Player player) {
        new Players(sql).rename(player.id(), player.name());
    }

    @Override
    public List<Reply.Rank> ranking(boolean ofToday) {
        return ofToday ? sql.query(OF_TODAY, RANK, board, today.getAsInt()) : sql.query(OF_ALL_TIME, RANK, board);
    }
}
