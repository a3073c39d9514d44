package masume.server.store;

import java.util.List;
import java.util.Optional;

/** The players table. */
public final class Players {
    public record Identity(int id, String name, boolean banned) {}

    private static final String SELECT = "SELECT id, name, banned FROM players ";
    private static final Sql.Row<Identity> IDENTITY =
            row -> new Identity(row.getInt(1), row.getString(2), row.getBoolean(3));

    private final Sql sql;

    public Players(Sql sql) {
        this.sql = sql;
    }

    public Optional<Identity> withSecretHash(String hash) {
        return sql.first(SELECT + "WHERE secret_hash = ?", IDENTITY, hash);
    }

    public Optional<Identity> withId(int id) {
        return sql.first(SELECT + "WHERE id = ?", IDENTITY, id);
    }

    /** The newest players whose id is the text or whose name contains it. */
    public List<Identity> search(String text, int most) {
        return sql.query(
                SELECT + "WHERE id = ?1 OR instr(lower(name), lower(?1)) ORDER BY id DESC LIMIT ?2",
                IDENTITY,
                text,
                most);
    }

    public Identity create(String secretHash) {
        return new Identity(sql.insert("INSERT INTO players (secret_hash) VALUES (?)", secretHash), "", false);
    }

    public void rename(int id, String name) {
        sql.write("UPDATE players SET name = ? WHERE id = ?", name, id);
    }

    public void setBanned(int id, boolean banned) {
        sql.write("UPDATE players SET banned = ? WHERE id = ?", banned, id);
    }

    /** Their scores and visits go with them. Retire their boards first, or those would all be removed in one go. */
    public void delete(int id) {
        sql.write("DELETE FROM players WHERE id = ?", id);
    }
}
