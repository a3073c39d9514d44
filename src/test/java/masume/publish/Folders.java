package masume.publish;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Folders for the writer, made in a test's temporary one. */
public final class Folders {
    public static final String TSD = "goal: tsd\nqueue: T\nXXXX......\nXXX...XXXX\nXXXX.XXXXX\nsolution: T2@4,1\n";
    public static final String PUZZLE = "mines: 2\n? ? ? ? ?\n1 1 2 1 1\n0 0 0 0 0\n";

    private Folders() {}

    /** By its URI, since the tests may run without a locale. */
    public static Path at(Path folder, String path) {
        return Path.of(URI.create(folder.toUri().toString().replaceFirst("/?$", "/")
                + Markup.url(path).replace("+", "%20")));
    }

    public static Path put(Path folder, String path, String text) throws IOException {
        Path file = at(folder, path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The real webapp without the host's files, which a fork has changed, and with empty code. */
    static Kit kitIn(Path folder) throws IOException {
        Kit kit = Kit.in(folder);
        try (Stream<Path> files = Files.walk(Path.of("webapp"))) {
            for (Path file : files.filter(it -> !it.startsWith("webapp/works") && !it.endsWith("site.properties"))
                    .toList()) {
                Files.copy(file, folder.resolve(file));
            }
        }
        put(kit.webapp(), "licences/masume.txt", "MIT");
        return kit;
    }

    static Kit withEmptyCode(Kit kit) throws IOException {
        PageList pages = PageList.read(kit.webapp());
        Files.createDirectories(kit.code());
        put(kit.code(), Kit.RUNTIME, "");
        for (SitePage page : Stream.concat(pages.programs().stream(), pages.scripts().stream())
                .toList()) {
            put(kit.code(), page.module() + ".wasm", "");
            put(kit.code(), page.module() + ".js", "");
            Files.writeString(kit.stringsFile(page), "toy.said.hello\ntoy.unused\nstock.drill.");
        }
        return kit;
    }
}
