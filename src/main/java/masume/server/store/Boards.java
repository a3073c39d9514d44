package masume.server.store;

import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import masume.endless.Board;
import masume.endless.protocol.BoardRules;

/** The boards table. */
public final class Boards {
    /** A public board's owner is 0. */
    public record Entry(int id, String name, int owner, int visitedDay) {
        public boolean isPrivate() {
            return owner != 0;
        }
    }

    private static final String SELECT = "SELECT id, name, owner, visited_day FROM boards ";
    private static final Sql.Row<Entry> ENTRY =
            row -> new Entry(row.getInt(1), row.getString(2), row.getInt(3), row.getInt(4));

    private final Sql sql;
    private final IntSupplier today;

    public Boards(Sql sql, IntSupplier today) {
        this.sql = sql;
        this.today = today;
    }

    public Optional<Entry> named(String name) {
        return sql.first(SELECT + "WHERE name = ?", ENTRY, name);
    }

    /** The most recently visited boards whose names contain the text. */
    public List<Entry> search(String text, int most) {
        return sql.query(
                SELECT + "WHERE instr(name, lower(?)) ORDER BY visited_day DESC, id LIMIT ?", ENTRY, text, most);
    }

    public List<Entry> privateAndIdleFor(int days) {
        return sql.query(SELECT + "WHERE owner IS NOT NULL AND visited_day < ?", ENTRY, today.getAsInt() - days);
    }

    public Entry create(String name, int owner, Board board) {
        int day = today.getAsInt();
        int id = sql.insert(
                "INSERT INTO boards (name, owner, visited_day) VALUES (?, nullif(?, 0), ?)", name, owner, day);
        var entry = new Entry(id, name, owner, day);
        archive(entry).write(Board.KEY, board.encode());
        return entry;
    }

    public void noteVisit(Entry entry) {
        sql.write(
                "UPDATE boards SET visited_day = ?1 WHERE id = ?2 AND visited_day < ?1", today.getAsInt(), entry.id());
    }

    /** Clears the cells and scores, and keeps the name and the rules. */
    public void reset(Entry entry, int seed) {
        SqlArchive archive = archive(entry);
        BoardRules rules = archive.board().rules();
        sql.write("DELETE FROM sheets WHERE board = ?", entry.id());
        sql.write("DELETE FROM scores WHERE board = ?", entry.id());
        archive.write(Board.KEY, new Board(rules, seed).encode());
    }

    public void delete(Entry entry) {
        sql.write("DELETE FROM boards WHERE id = ?", entry.id());
    }

    public SqlArchive archive(Entry entry) {
        return new SqlArchive(sql, entry.id(), today);
    }

    /** Throws unless there is room for a fair amount of play. */
    public void probeForRoom() {
        sql.write("INSERT INTO probe VALUES (zeroblob(262144))");
        sql.commit();
        sql.write("DELETE FROM probe");
        sql.commit();
    }
}
