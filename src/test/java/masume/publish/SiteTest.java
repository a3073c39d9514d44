package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the real webapp/, to which a piece of two pages has just been added. */
class SiteTest {
    @TempDir
    private Path project;

    private Kit kit;
    private Path webapp;

    @BeforeEach
    void addAPiece() throws IOException {
        kit = Folders.kitIn(project);
        webapp = kit.webapp();
        append("pages.yml", """
                toy: {piece: toy, main: toy.ToyPage, texts: [toy.said.], height: 111, frame: 222}
                toybox: {piece: toy, main: toy.ToyboxPage}
                """);
        for (String key : List.of("name", "way", "short", "summary", "said.hello", "said.never", "label", "unused")) {
            addText("toy." + key);
        }
        addText("toybox.name");
        addText("toybox.way");
        addText("toybox.summary");
        append("pages/toy.html", "<body>{{>header}}<p data-label=\"toy.label\"></p></body>");
        append("pages/toybox.html", "<body>{{>header}}</body>");

        Folders.withEmptyCode(kit);
    }

    private void append(String path, String text) throws IOException {
        Path file = webapp.resolve(path);
        Files.writeString(file, (Files.exists(file) ? Files.readString(file) + "\n" : "") + text);
    }

    private void addText(String key) throws IOException {
        append("texts/en.properties", key + " = en " + key);
        append("texts/ja.properties", key + " = ja " + key);
    }

    private Site site(String settings) throws IOException {
        Folders.put(project, "host/site.properties", settings);
        return new Site(kit, Host.read(project.resolve("host"), kit, Map.of()));
    }

    private String text(String path) throws IOException {
        return new String(site("").file(path), UTF_8);
    }

    @Test
    void theHeaderMarksThePieceOnItsFurtherPageAndOnlyItsSiblingsNameThatPage() throws IOException {
        assertThat(text("toybox/index.html"))
                .contains("../toy/index.html\" aria-current", "../toybox/index.html\" aria-current");
        assertThat(text("toy/index.html")).contains("../toybox/index.html");
        assertThat(text("mines/index.html")).doesNotContain("toybox");
    }

    @Test
    void anOmittedPieceTakesItsPagesCodeAndPicturesAlong() throws IOException {
        append("pictures/toybox.png", "a picture");
        assertThat(site("omit = toy").files().keySet()).noneMatch(path -> path.contains("toy"));
    }

    @Test
    void theEmbedScriptKnowsTheEmbeddablePagesOnly() throws IOException {
        assertThat(text("embed.js")).contains("toy:[\"en toy.name\",111]").doesNotContain("toybox");
    }

    @Test
    void theEmbedScriptForgetsAnOmittedPiece() throws IOException {
        assertThat(new String(site("omit = toy").file("embed.js"), UTF_8)).doesNotContain("toy");
    }

    @Test
    void theBuilderIsToldThePlainFramesHeight() throws IOException {
        assertThat(text("embed/index.html")).contains("value=\"toy\" data-height=\"222\"");
    }

    @Test
    void aPageHoldsItsLabelsAndTheDeclaredTextsThatItsCodeNames() throws IOException {
        assertThat(text("toy/index.html"))
                .contains("\"toy.said.hello\":[", "\"toy.label\":[")
                .doesNotContain("toy.unused", "toy.said.never");
    }

    @Test
    void aLabelWithoutATextFailsTheBuild() throws IOException {
        append("pages/toy.html", "<p data-label=\"toy.nothing\"></p>");
        assertThatThrownBy(() -> site("")).hasMessageContaining("toy.nothing");
    }

    @Test
    void aPieceWithoutAPictureShowsTheIcon() throws IOException {
        Site site = site("");
        assertThat(site.file("pictures/toy.png")).isEqualTo(site.file("pictures/icon-512.png"));
    }

    @Test
    void aFurtherPagesLinkCardFallsBackOnItsPiecesPicture() throws IOException {
        assertThat(text("toybox/index.html")).contains("og:image\" content=\"../pictures/toy.png");
    }

    @Test
    void aCardIsDrawnFromItsRowsAndARaggedOneFailsTheBuild() throws IOException {
        append("cards/toy.html", "{{#cells}}\n X.\n .Y\n{{/cells}}");
        assertThat(text("index.html"))
                .contains(
                        "--columns:2;--rows:2\"><i data-cell=\"X\" style=\"--far:2\"></i><i></i><i></i><i data-cell=\"Y\"");

        append("cards/toy.html", "{{#cells}}\n X.\n Y\n{{/cells}}");
        assertThatThrownBy(() -> site("")).hasMessageContaining("ragged");
    }
}
