package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * All that a site is written from, besides the host's folder. The build packs it, and the jar holds it.
 *
 * @param webapp the templates, styles, scripts, texts, pictures and the site's own works
 * @param code what TeaVM has compiled, and beside each module the strings in it
 */
public record Kit(Path webapp, Path code) {
    /** The script that loads a Wasm module, which all pages share. */
    public static final String RUNTIME = "wasm-runtime.js";

    /** Its folder among the classes. */
    public static final String FOLDER = "kit";

    public static Kit in(Path folder) {
        return new Kit(folder.resolve("webapp"), folder.resolve("code"));
    }

    /** The one beside this class. A jar stays open for as long as the program runs. */
    public static Kit packed() throws IOException {
        URL found = Kit.class.getResource("/" + FOLDER + "/code/" + RUNTIME);
        if (found == null) {
            throw new IOException("This build lacks the compiled pages. Build it with: mvn package -DskipTests");
        }
        URI runtime = URI.create(found.toString());
        Path file = runtime.getScheme().equals("jar")
                ? FileSystems.newFileSystem(Path.of(
                                URI.create(runtime.getRawSchemeSpecificPart().split("!/", 2)[0])))
                        .getPath(FOLDER, "code", RUNTIME)
                : Path.of(runtime);
        return in(requireNonNull(requireNonNull(file.getParent()).getParent()));
    }

    public Path stringsFile(SitePage page) {
        return code.resolve(page.module() + ".strings");
    }

    /** They tell which texts the page's code can show. */
    Set<String> stringsOf(SitePage page) {
        return page.hasCode() ? Set.copyOf(text(stringsFile(page)).lines().toList()) : Set.of();
    }

    String source(String path) {
        return text(webapp.resolve(path));
    }

    static String text(Path file) {
        return new String(bytes(file), UTF_8);
    }

    static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
