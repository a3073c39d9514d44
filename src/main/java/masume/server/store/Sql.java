package masume.server.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One connection, for one thread. Values are always bound, and a transaction lasts from a write to the commit. */
public final class Sql implements AutoCloseable {
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final Connection connection;
    private boolean writing;

    Sql(Path file, boolean readOnly) {
        SqliteLibrary.load();
        var config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(5000);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw new StorageException("Cannot open " + file, e);
        }
    }

    public <T> List<T> query(String sql, Row<T> reader, @Nullable Object... values) {
        try (ResultSet rows = bound(sql, values).executeQuery()) {
            var found = new ArrayList<T>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    public <T> Optional<T> first(String sql, Row<T> reader, @Nullable Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    long number(String sql, Object... values) {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    /** Returns how many rows were changed. */
    int write(String sql, @Nullable Object... values) {
        if (!writing) {
            run("BEGIN IMMEDIATE");
            writing = true;
        }
        try {
            return bound(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    int insert(String sql, @Nullable Object... values) {
        write(sql, values);
        return (int) number("SELECT last_insert_rowid()");
    }

    void run(String sql, @Nullable Object... values) {
        try {
            PreparedStatement statement = bound(sql, values);
            if (statement.execute()) {
                statement.getResultSet().close();
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    public void commit() {
        if (writing) {
            run("COMMIT");
            writing = false;
        }
    }

    /** SQLite rolls back by itself after some errors, and then refuses to do it again. */
    public void rollBack() {
        writing = false;
        try {
            run("ROLLBACK");
        } catch (StorageException nothingToRollBack) {
            // Then all is as it should be.
        }
    }

    private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    /** The driver finalises a statement that has failed, so it must not be used again. */
    private StorageException failure(String sql, SQLException cause) {
        statements.remove(sql);
        return new StorageException("The database failed", cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StorageException("Cannot close the database", e);
        }
    }
}
