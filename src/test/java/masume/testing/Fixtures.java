package masume.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What released versions wrote. These files are never regenerated: a new format version adds files beside them. */
public final class Fixtures {
    private Fixtures() {}

    public static Path path(String name) {
        return Path.of("src/test/resources/fixtures", name);
    }

    public static String text(String name) {
        try {
            return Files.readString(path(name)).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A table of keys and values, in which a line end is written as a backslash and an n. */
    public static Map<String, String> entries(String name) {
        var entries = new TreeMap<String, String>();
        try {
            Files.readAllLines(path(name)).stream()
                    .skip(1)
                    .map(line -> line.split("\t", 2))
                    .forEach(row -> entries.put(row[0], row[1].replace("\\n", "\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    /** The rows of a tab-separated file, without its heading. */
    public static List<String[]> table(String name) {
        return text(name).lines().skip(1).map(line -> line.split("\t")).toList();
    }
}
