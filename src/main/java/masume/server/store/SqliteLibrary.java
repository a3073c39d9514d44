package masume.server.store;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native code, which its driver has to unpack into a file before it can be loaded. */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";
    private static boolean loaded;

    private SqliteLibrary() {}

    /** The file is deleted as soon as it is loaded. The driver would wait for a clean exit, and so leave one at each kill. */
    static synchronized void load() {
        if (loaded) {
            return;
        }
        String parent = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
        try {
            File folder = Files.createTempDirectory(Path.of(parent), "masume-").toFile();
            folder.deleteOnExit();
            System.setProperty(FOLDER_PROPERTY, folder.getPath());
            loaded = SQLiteJDBCLoader.initialize();
            // Windows keeps a library that is in use. There the exit has another try.
            Stream.of(requireNonNull(folder.listFiles())).forEach(File::delete);
            folder.delete();
        } catch (Exception | LinkageError e) {
            throw new StorageException("SQLite's library cannot be unpacked into " + parent
                    + " and run from there. The database was not touched. Name another folder with java -D"
                    + FOLDER_PROPERTY + "=DIR.");
        }
    }
}
