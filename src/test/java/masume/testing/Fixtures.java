package masume.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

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

    /** The rows of a tab-separated file, without its heading. */
    public static List<String[]> table(String name) {
        return text(name).lines().skip(1).map(line -> line.split("\t")).toList();
    }
}
