package masume.server.store;

import java.util.List;
import java.util.Optional;
import masume.endless.Board;
import masume.endless.protocol.BoardRules;

/** The boards table, and the names that are closed. */
public final class Boards {
    /** A public board's owner is 0. */
    public record Entry(int id, String name, int owner, int visitedDay) {
        public boolean isPrivate() {
            return owner != 0;
        }
    }

    /** A board with its size, and how much of that it has gained in the last 24 hours. */
    public record Listing(Entry entry, int blocks, int newBlocks) {}

    private static final int GROWTH_HOURS = 24;
    private static final String SELECT = "SELECT id, name, owner, visited_day FROM boards ";
    private static final String RETIRE = "UPDATE boards SET name = '/' || id, owner = NULL ";
    private static final Sql.Row<Entry> ENTRY =
            row -> new Entry(row.getInt(1), row.getString(2), row.getInt(3), row.getInt(4));

    private final Sql sql;
    private final Dates dates;

    public Boards(Sql sql, Dates dates) {
        this.sql = sql;
        this.dates = dates;
    }

    public Optional<Entry> named(String name) {
        return sql.first(SELECT + "WHERE name = ?", ENTRY, name);
    }

    /** The boards whose names contain the text: those that grow fastest, and then the most recently visited. */
    public List<Listing> search(String text, int most) {
        return sql.query(
                """
                SELECT id, name, owner, visited_day, blocks,
                    (SELECT total(blocks) FROM growth WHERE board = id AND hour > ?) AS gained
                FROM boards WHERE instr(name, lower(?)) AND name NOT GLOB '/*'
                ORDER BY gained DESC, visited_day DESC, id LIMIT ?
                """,
                row -> new Listing(ENTRY.read(row), row.getInt(5), row.getInt(6)),
                dates.hour() - GROWTH_HOURS,
                text,
                most);
    }

    public void forgetOldGrowth() {
        sql.write("DELETE FROM growth WHERE hour <= ?", dates.hour() - GROWTH_HOURS);
    }

    public List<Entry> privateAndIdleFor(int days) {
        return sql.query(SELECT + "WHERE owner IS NOT NULL AND visited_day < ?", ENTRY, dates.today() - days);
    }

    public Entry create(String name, int owner, Board board) {
        int day = dates.today();
        int id = sql.insert(
                "INSERT INTO boards (name, owner, visited_day) VALUES (?, nullif(?, 0), ?)", name, owner, day);
        var entry = new Entry(id, name, owner, day);
        archive(entry).write(Board.KEY, board.encode());
        return entry;
    }

    /** Commits a board that is out of play until it is published. If that never happens, it goes as a deleted one does. */
    public Entry createDraft(Board board) {
        Entry draft = create("/", 0, board);
        retire(draft);
        sql.commit();
        return draft;
    }

    public void publish(Entry draft, String name) {
        sql.write("UPDATE boards SET name = ? WHERE id = ?", name, draft.id());
        reopen(name);
    }

    public void noteVisit(Entry entry) {
        sql.write("UPDATE boards SET visited_day = ?1 WHERE id = ?2 AND visited_day < ?1", dates.today(), entry.id());
    }

    /** Puts an empty board with the same name, owner and rules in its place. */
    public void reset(Entry entry, int seed) {
        BoardRules rules = archive(entry).board().rules();
        retire(entry);
        Entry fresh = create(entry.name(), entry.owner(), new Board(rules, seed));
        if (entry.isPrivate()) {
            sql.write("UPDATE visits SET board = ? WHERE board = ?", fresh.id(), entry.id());
        }
    }

    /** Takes a board out of play at once, however large it is. Its rows are left to the {@link RowRemover}. */
    public void retire(Entry entry) {
        sql.write(RETIRE + "WHERE id = ?", entry.id());
    }

    public void retireAllOf(int owner) {
        sql.write(RETIRE + "WHERE owner = ?", owner);
    }

    public void close(String name) {
        sql.write("INSERT OR IGNORE INTO closed_names VALUES (?)", name);
    }

    /** Tells whether the name was closed. */
    public boolean reopen(String name) {
        return sql.write("DELETE FROM closed_names WHERE name = ?", name) > 0;
    }

    public boolean isClosed(String name) {
        return sql.number("SELECT count(*) FROM closed_names WHERE name = ?", name) > 0;
    }

    public List<String> searchClosed(String text, int most) {
        return sql.query(
                "SELECT name FROM closed_names WHERE instr(name, lower(?)) LIMIT ?",
                row -> row.getString(1),
                text,
                most);
    }

    public SqlArchive archive(Entry entry) {
        return new SqlArchive(sql, entry.id(), dates);
    }

    /** Days on which no board had a visitor make none idle: the server may have been down, or restored from an old backup. */
    public void skipDaysWithoutVisits() {
        long days = dates.today() - sql.number("SELECT coalesce(max(visited_day), 0) FROM boards") - 1;
        if (days > 0) {
            sql.write("UPDATE boards SET visited_day = visited_day + ?", days);
        }
    }
}
