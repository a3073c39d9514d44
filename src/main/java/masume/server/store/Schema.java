package masume.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Tells what a file is, and brings a database up to this program's tables. */
final class Schema {
    private static final int VERSION = 3;

    /** "Masu", which tells our databases from anyone else's. */
    private static final int APPLICATION_ID = 0x4d617375;

    private Schema() {}

    /** Reads the file without changing it, and returns its schema's version. */
    static int check(Path file) {
        SqliteLibrary.load();
        long version;
        boolean ours;
        String verdict;
        try (var sql = new Sql(file, true)) {
            version = sql.number("PRAGMA user_version");
            ours = sql.number("PRAGMA application_id") == APPLICATION_ID
                    || sql.number("SELECT count(*) FROM sqlite_schema") + version == 0;
            verdict =
                    sql.first("PRAGMA quick_check(1)", row -> row.getString(1)).orElse("");
        } catch (StorageException e) {
            throw new StorageException(
                    file + (e.isDamage() ? " is damaged" : " cannot be read") + ", and was left as it is", e);
        }
        if (!ours || !verdict.equals("ok")) {
            throw new StorageException(
                    file + (ours ? " is damaged" : " is not a Masume database") + ", and was left as it is.");
        }
        if (version > VERSION) {
            throw new StorageException(file + " has schema version " + version + ", newer than this program's "
                    + VERSION + ". Upgrade the program.");
        }
        return (int) version;
    }

    /** Each step is one transaction. */
    static void migrate(Sql sql, int from) throws IOException {
        for (int version = from + 1; version <= VERSION; version++) {
            try (InputStream script = requireNonNull(Schema.class.getResourceAsStream("schema-" + version + ".sql"))) {
                for (String statement :
                        new String(script.readAllBytes(), UTF_8).strip().split(";\\s*", -1)) {
                    if (!statement.isEmpty()) {
                        sql.write(statement);
                    }
                }
            }
            sql.write("PRAGMA application_id = " + APPLICATION_ID);
            sql.write("PRAGMA user_version = " + version);
            sql.commit();
        }
    }
}
