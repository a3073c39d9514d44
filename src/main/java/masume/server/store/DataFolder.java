package masume.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder given as {@code --data}. One program at a time holds it, and a database that is not sound is left alone.
 */
public final class DataFolder implements AutoCloseable {
    private static final String DATABASE = "masume.db";
    private static final int SCHEMA_VERSION = 1;

    /** "Masu", which tells our databases from anyone else's. */
    private static final int APPLICATION_ID = 0x4d617375;

    private final Path folder;
    private final FileChannel lock;
    private @Nullable Checkpoints checkpoints;

    public DataFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath();
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new StorageException(
                    "Cannot use " + this.folder + " as the data folder ("
                            + e.getClass().getSimpleName() + ")",
                    e);
        }
        if (!tryLock()) {
            lock.close();
            throw new StorageException(
                    "Another server is using " + this.folder + ". Stop it, or choose another --data.");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    /** Opens the database for writing, creating or upgrading it. A size of 0 means no limit. */
    public Sql open(long maxBytes) throws IOException {
        Path file = folder.resolve(DATABASE);
        int version = Files.exists(file) && Files.size(file) > 0 ? check(file) : 0;
        var sql = new Sql(file, false);
        sql.run("PRAGMA journal_mode = WAL");
        // A commit then survives any crash of the program. Only a power cut can take the last moments with it.
        sql.run("PRAGMA synchronous = NORMAL");
        sql.run("PRAGMA secure_delete = FAST");
        sql.run("PRAGMA wal_autocheckpoint = " + Checkpoints.LONGEST_LOG_PAGES);
        while (version < SCHEMA_VERSION) {
            migrate(sql, ++version);
        }
        if (maxBytes > 0) {
            sql.run("PRAGMA max_page_count = " + Math.max(1, maxBytes / sql.number("PRAGMA page_size")));
        }
        checkpoints = new Checkpoints(file);
        return sql;
    }

    /** A second connection, for long reads that must not hold the game up. */
    public Sql openForReading() {
        return new Sql(folder.resolve(DATABASE), true);
    }

    public long bytes() {
        return folder.resolve(DATABASE).toFile().length()
                + folder.resolve(DATABASE + "-wal").toFile().length();
    }

    private static void migrate(Sql sql, int version) throws IOException {
        try (InputStream script = requireNonNull(DataFolder.class.getResourceAsStream("schema-" + version + ".sql"))) {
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

    /** Reads the file without changing it, and returns its schema's version. */
    private static int check(Path file) {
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
            throw new StorageException(file + " is damaged, and was left as it is", e);
        }
        if (!ours || !verdict.equals("ok")) {
            throw new StorageException(
                    file + (ours ? " is damaged" : " is not a Masume database") + ", and was left as it is.");
        }
        if (version > SCHEMA_VERSION) {
            throw new StorageException(file + " has schema version " + version + ", newer than this program's "
                    + SCHEMA_VERSION + ". Upgrade the program.");
        }
        return (int) version;
    }

    /** Copies a consistent state of the database. It takes no lock, so the server may be running. */
    public static void backUp(Path folder, Path target) {
        Path file = folder.resolve(DATABASE);
        if (!Files.exists(file) || Files.exists(target)) {
            throw new StorageException(
                    Files.exists(file) ? target + " exists already." : "There is no database at " + file);
        }
        try (var sql = new Sql(file, true)) {
            sql.run("VACUUM INTO ?", target.toAbsolutePath().toString());
        }
    }

    /** Puts a backup in place. What was there moves into a subfolder, which is returned. */
    public Path restore(Path backup) throws IOException {
        if (!Files.isRegularFile(backup) || check(backup) == 0) {
            throw new StorageException(backup + " is not a backup.");
        }
        Path incoming = Files.copy(backup, folder.resolve("incoming.db"), StandardCopyOption.REPLACE_EXISTING);
        Path aside = Files.createTempDirectory(folder, "replaced-");
        for (String name : List.of(DATABASE + "-shm", DATABASE + "-wal", DATABASE)) {
            if (Files.exists(folder.resolve(name))) {
                Files.move(folder.resolve(name), aside.resolve(name));
            }
        }
        Files.move(incoming, folder.resolve(DATABASE));
        return aside;
    }

    @Override
    public void close() throws IOException {
        if (checkpoints != null) {
            checkpoints.close();
        }
        lock.close();
    }
}
