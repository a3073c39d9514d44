package masume.server.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Removes the rows of boards that are out of play. What a stop interrupts, the next start takes up. */
public final class RowRemover {
    private static final int ROWS_PER_PORTION = 200;
    private static final List<String> PORTIONS = List.of(
            "DELETE FROM sheets WHERE rowid IN (SELECT rowid FROM sheets WHERE board = ?1 ORDER BY rowid LIMIT ?2)",
            "DELETE FROM scores WHERE board = ?1 AND player IN (SELECT player FROM scores WHERE board = ?1 LIMIT ?2)",
            "DELETE FROM visits WHERE board = ?1 AND player IN (SELECT player FROM visits WHERE board = ?1 LIMIT ?2)");

    private final Sql sql;

    public RowRemover(Sql sql) {
        this.sql = sql;
    }

    /** Tells whether there was anything to remove. The drafts are the ids of boards that are still being imported. */
    public boolean removePortion(Set<Integer> drafts) {
        Optional<Integer> board = sql
                .query("SELECT id FROM boards WHERE name GLOB '/*' LIMIT ?", row -> row.getInt(1), drafts.size() + 1)
                .stream()
                .filter(id -> !drafts.contains(id))
                .findFirst();
        board.ifPresent(this::removePortionOf);
        return board.isPresent();
    }

    private void removePortionOf(int board) {
        for (String portion : PORTIONS) {
            if (sql.write(portion, board, ROWS_PER_PORTION) > 0) {
                return;
            }
        }
        sql.write("DELETE FROM boards WHERE id = ?", board);
    }
}
