package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static masume.publish.Folders.TSD;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import masume.server.Jar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar as a host runs it, on a machine with no locale and no display. */
class CommandsIT {
    @TempDir
    private Path folder;

    private String run(String... arguments) throws Exception {
        try (var jar = Jar.withoutLocale(folder, arguments)) {
            return jar.outcome();
        }
    }

    @Test
    void theJarWritesTheSameFilesAsTheBuild() throws Exception {
        assertThat(run("site", "--out", "out")).isEqualTo("0 Wrote the site into out.");

        Path list = folder.resolve("out").resolve(SiteFolder.LIST);
        assertThat(list).hasSameTextualContentAs(Path.of("site", SiteFolder.LIST));
        assertThat(Files.readAllLines(list))
                .map(line -> line.split(" ", 2)[1])
                .contains("index.html", "licences.txt")
                .allSatisfy(path ->
                        assertThat(folder.resolve("out/" + path)).hasSameBinaryContentAs(Path.of("site", path)));
    }

    @Test
    void aMistakeIsToldByItsFileAndNothingIsWritten() throws Exception {
        Folders.put(folder, "mine/works/開幕/崖.drill", "queue: Q");

        assertThat(run("site", "--from", "mine", "--out", "out"))
                .startsWith("1 works/開幕/崖.drill, line 1: “q” is no piece")
                .hasLineCount(2);
        assertThat(run("site", "--from", "yours", "--out", "out")).isEqualTo("1 There is no folder yours.");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void theServerServesAHostsSite() throws Exception {
        Folders.put(folder, "mine/works/開幕/崖.drill", TSD);
        Folders.put(folder, "mine/site.properties", "title = Mine");
        try (var jar = Jar.withoutLocale(folder, "--port=0", "--from", "mine")) {
            String top = "http://127.0.0.1:" + jar.port() + "/";

            assertThat(URI.create(top + Markup.url("works/開幕/崖")).toURL().openStream())
                    .asString(UTF_8)
                    .contains("<title>崖 · Mine");
            assertThat(URI.create(top + "endless/").toURL().openStream())
                    .asString(UTF_8)
                    .contains("data-server=\"self\"");
        }
    }

    @Test
    void aPictureIsOfTheKindThatItsNameSays() throws Exception {
        Folders.put(folder, "a.DRILL", "title: <b>\n" + TSD);
        for (String name : List.of("a.png", "a.SVG", "deep/a.gif")) {
            assertThat(run("picture", "a.DRILL", "--out", name)).startsWith("0 ");
        }

        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isGreaterThan(300);
        assertThat(folder.resolve("deep/a.gif")).binaryContent().startsWith("GIF89a".getBytes(UTF_8));
        assertThat(folder.resolve("a.SVG")).content().startsWith("<svg").contains("&lt;b&gt;");
        assertThat(run("picture", "a.DRILL", "--out", "a.jpg")).startsWith("1 --out must end in");
    }

    @Test
    void theJarsLicencesNameEveryLibraryInIt() throws IOException {
        try (var jar = FileSystems.newFileSystem(Jar.BUILT);
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            List<String> named = Pattern.compile("\\(([a-z0-9.]+)\\)")
                    .matcher(Files.readString(jar.getPath("META-INF/licences/jar.txt")))
                    .results()
                    .map(found -> "/" + found.group(1).replace('.', '/') + "/")
                    .toList();

            assertThat(files.map(file -> file.toString().replaceFirst("^/META-INF/versions/\\d+", ""))
                            .filter(path -> path.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(path ->
                            path.startsWith("/masume/") || named.stream().anyMatch(path::startsWith));
            assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
                    .isEqualTo(Files.readString(Path.of("LICENSE")));
        }
    }
}
