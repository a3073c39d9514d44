package masume.server.store;

import java.util.List;
import masume.core.Refusal;
import masume.endless.Board;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Reply;

/** Which boards each player has been on. */
public final class Visits {
    private static final int MOST_LISTED = 50;
    private static final String PRIVATE_BOARDS = """
            SELECT name, owner = ?1 AS own, sheet, ifnull(points, 0), ifnull(visits.day, visited_day) AS last_day
            FROM boards
            JOIN sheets ON sheets.board = id AND key = 'board'
            LEFT JOIN visits ON visits.board = id AND visits.player = ?1
            LEFT JOIN scores ON scores.board = id AND scores.player = ?1
            WHERE owner IS NOT NULL
                AND id IN (SELECT id FROM boards WHERE owner = ?1 UNION SELECT board FROM visits WHERE player = ?1)
            ORDER BY own DESC, last_day DESC, id DESC LIMIT ?2
            """;

    private final Sql sql;
    private final Dates dates;

    public Visits(Sql sql, Dates dates) {
        this.sql = sql;
        this.dates = dates;
    }

    public boolean exists(int player, Boards.Entry board) {
        return sql.number("SELECT count(*) FROM visits WHERE player = ? AND board = ?", player, board.id()) > 0;
    }

    public void note(int player, Boards.Entry board) {
        sql.write(
                "INSERT INTO visits VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET day = ?3 WHERE day < ?3",
                player,
                board.id(),
                dates.today());
    }

    public void forget(int player, Boards.Entry board) {
        sql.write("DELETE FROM visits WHERE player = ? AND board = ?", player, board.id());
    }

    /** Those that the player owns, and then those that they have visited, each with the latest first. */
    public List<Reply.KnownBoard> privateBoardsOf(int player) {
        Sql.Row<Reply.KnownBoard> known = row -> {
            BoardRules rules = rulesIn(row.getString(3));
            return new Reply.KnownBoard(
                    row.getString(1),
                    row.getBoolean(2),
                    rules.width(),
                    rules.height(),
                    row.getInt(4),
                    Math.max(0, dates.today() - row.getInt(5)));
        };
        return sql.query(PRIVATE_BOARDS, known, player, MOST_LISTED);
    }

    /** A damaged board is listed all the same, so that its owner can delete it. */
    private static BoardRules rulesIn(String sheet) {
        try {
            return Board.decode(sheet).rules();
        } catch (Refusal damaged) {
            return BoardRules.usual();
        }
    }
}
