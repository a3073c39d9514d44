package masume.server.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder given as {@code --data}. One program at a time holds it, and a database that is not sound is left alone.
 */
public final class DataFolder implements AutoCloseable {
    private static final String DATABASE = "masume.db";
    private static final String LOCK = "lock";

    private final Path folder;
    private final FileChannel lock;
    private @Nullable Checkpoints checkpoints;

    public DataFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath();
        try {
            // Before Java 17.0.14, creating fails on a link to a folder, which is what systemd's DynamicUser makes.
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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
        int version = Files.exists(file) && Files.size(file) > 0 ? Schema.check(file) : 0;
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new StorageException(
                    file + " belongs to " + Files.getOwner(file).getName()
                            + ", and this user may not write to it. Mend that with chown or chmod.");
        }
        var sql = new Sql(file, false);
        sql.run("PRAGMA journal_mode = WAL");
        // A commit then survives a power cut too.
        sql.run("PRAGMA synchronous = FULL");
        sql.run("PRAGMA secure_delete = FAST");
        sql.run("PRAGMA wal_autocheckpoint = 0");
        Schema.migrate(sql, version);
        if (maxBytes > 0) {
            sql.run("PRAGMA max_page_count = " + Math.max(1, maxBytes / sql.number("PRAGMA page_size")));
        }
        checkpoints = new Checkpoints(file);
        return sql;
    }

    /** Those of the database that has been opened. */
    public Checkpoints checkpoints() {
        return requireNonNull(checkpoints);
    }

    /** A second connection, for long reads that must not hold the game up. */
    public Sql openForReading() {
        return new Sql(folder.resolve(DATABASE), true);
    }

    public long bytes() {
        return folder.resolve(DATABASE).toFile().length()
                + folder.resolve(DATABASE + "-wal").toFile().length();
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
        if (!Files.isRegularFile(backup) || Schema.check(backup) == 0) {
            throw new StorageException(backup + " is not a backup.");
        }
        Path incoming = folder.resolve("incoming.db");
        // From a stream, so that a read-only backup does not make a read-only database.
        try (InputStream content = Files.newInputStream(backup)) {
            Files.copy(content, incoming, StandardCopyOption.REPLACE_EXISTING);
        }
        Path aside = Files.createTempDirectory(folder, "replaced-");
        if (Files.getOwner(incoming).getName().equals("root")) {
            handToFoldersOwner(incoming, aside, folder.resolve(LOCK));
        }
        for (String name : List.of(DATABASE + "-shm", DATABASE + "-wal", DATABASE)) {
            if (Files.exists(folder.resolve(name))) {
                Files.move(folder.resolve(name), aside.resolve(name));
            }
        }
        Files.move(incoming, folder.resolve(DATABASE));
        return aside;
    }

    /** The server runs as that user. The folder is theirs to change, so a link in it is not followed. */
    private void handToFoldersOwner(Path... files) throws IOException {
        PosixFileAttributes wanted = Files.readAttributes(folder, PosixFileAttributes.class);
        for (Path file : files) {
            PosixFileAttributeView view =
                    Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
            view.setOwner(wanted.owner());
            view.setGroup(wanted.group());
        }
    }

    @Override
    public void close() throws IOException {
        if (checkpoints != null) {
            checkpoints.close();
        }
        lock.close();
    }
}
