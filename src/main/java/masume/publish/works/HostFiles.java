package masume.publish.works;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files as people save and name them. */
public final class HostFiles {
    private HostFiles() {}

    /** By way of its URI, which keeps a Japanese name even where the system's locale is ASCII. A Mac stores が as two characters. */
    static String nameOf(Path file) {
        String path = file.getFileSystem().equals(FileSystems.getDefault())
                ? file.toUri().getPath()
                : file.toString();
        return Normalizer.normalize(path.replaceAll("/$", "").replaceAll(".*/", ""), Normalizer.Form.NFC);
    }

    static List<Path> in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no folder " + folder + ".");
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** In any letter case, and perhaps in a folder below. Null if there is none. */
    public static @Nullable Path named(Path folder, String path) throws IOException {
        String[] steps = path.replaceFirst("^\\.?/", "").split("/", 2);
        for (Path file : in(folder)) {
            // Notepad adds its own ending.
            if (nameOf(file).equalsIgnoreCase(steps[0]) || nameOf(file).equalsIgnoreCase(steps[0] + ".txt")) {
                return steps.length == 1 ? file : named(file, steps[1]);
            }
        }
        return null;
    }

    /** Without a byte order mark. A mistake calls the file by the given name. */
    public static String text(Path file, String shownName) throws IOException {
        try {
            return Files.readString(file).replaceFirst("^\ufeff", "");
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(
                    shownName + ": The file is not in UTF-8. Save it again with that encoding.", e);
        }
    }
}
