package masume.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.core.Bilingual;
import masume.core.TextInput;
import masume.publish.Catalog;
import masume.publish.DeclaredTexts;
import masume.publish.PageList;
import masume.publish.SitePage;
import masume.testing.Fixtures;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextsTest {
    private static final Path TEXTS = Path.of("webapp/texts");

    private static final Catalog SAMPLE = new Catalog(new TreeMap<>(Map.of(
            "maze.won", new Bilingual("勝ち", "Won"),
            "maze.wall.low", new Bilingual("低い", "Low"),
            "site.close", new Bilingual("閉じる", "Close"))));

    static List<String> pagesWithCode() {
        return Stream.concat(
                        Pages.LIST.programs().stream().map(SitePage::name),
                        Pages.LIST.scripts().stream().map(SitePage::name))
                .toList();
    }

    private static KeysInCode keysOf(SitePage page) throws IOException {
        Set<String> strings =
                UsedCode.from(page.main(), Path.of("target/classes")).strings();
        return new KeysInCode(DeclaredTexts.all(), otherNames(), strings);
    }

    /** What is not a text is written down already: as a stored key, as the name of a control, or as a script's file. */
    private static Set<String> otherNames() throws IOException {
        var names = new TreeSet<String>();
        for (String quoted : found("`([^`\\n]+)`", Files.readString(Path.of("docs/storage.md")))) {
            names.addAll(found("([\\w.-]+)", quoted));
        }
        names.add("site.properties");
        names.addAll(found("(?m)^([\\w.-]+)", Fixtures.text("release-1/local-storage.tsv")));
        try (Stream<Path> files = Stream.of("pages", "parts", "admin", "scripts")
                .flatMap(folder -> Stream.of(Path.of("webapp", folder).toFile().listFiles()))
                .map(File::toPath)) {
            for (Path file : files.toList()) {
                if (file.toString().endsWith(".html")) {
                    names.addAll(found(" name=\"([\\w.-]+)\"", Files.readString(file)));
                } else if (file.toString().endsWith(".js")) {
                    names.add(file.getFileName().toString());
                }
            }
        }
        return names;
    }

    private static Set<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void bothLanguagesHaveEveryTextWithTheSameArguments() throws IOException {
        Catalog.read(TEXTS)
                .texts()
                .forEach((key, text) ->
                        assertThat(found("\\{(\\d)", text.ja())).as(key).isEqualTo(found("\\{(\\d)", text.en())));
    }

    @Test
    void aMissingTranslationFailsTheBuild(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("en.properties"), "a.b = c");
        Files.writeString(folder.resolve("ja.properties"), "");
        assertThatThrownBy(() -> Catalog.read(folder)).hasMessageContaining("a.b");
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void everyKeyInAPagesCodeHasAText(String page) throws IOException {
        assertThat(keysOf(Pages.named(page)).withoutText())
                .as("neither in webapp/texts/, nor named as a stored key in docs/storage.md")
                .isEmpty();
    }

    @Test
    void everyKeyInTheServersCodeHasAText() throws IOException {
        assertThat(keysOf(PageList.parse("server: {main: masume.server.Main}")
                                .all()
                                .get(0))
                        .withoutText())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void aPageDeclaresEveryTextThatItsCodeNames(String name) throws IOException {
        SitePage page = Pages.named(name);
        assertThat(keysOf(page).undeclaredBy(page))
                .as("missing from the texts of " + name + " in webapp/pages.yml")
                .isEmpty();
    }

    @Test
    void aKeyWithoutATextIsToldFromAStoredName() {
        var keys = new KeysInCode(
                SAMPLE,
                List.of("masume.maze.game.daily"),
                List.of("maze.won", "maze.wall.", "maze.game", "maze.game.", "index.html", "maze.gam", "maze.door."));
        assertThat(keys.withoutText()).containsExactly("maze.gam", "maze.door.");
    }

    @Test
    void anUndeclaredKeyIsFoundWholeOrByItsFamily() {
        SitePage page = PageList.parse("maze: {texts: [maze.won]}").all().get(0);
        var keys = new KeysInCode(SAMPLE, List.of(), List.of("maze.won", "maze.wall.", "site.close"));
        assertThat(keys.undeclaredBy(page)).containsExactly("maze.wall.low", "site.close");
    }

    @Test
    void declaringWhatDoesNotExistFailsTheBuild() {
        SitePage page = PageList.parse("maze: {texts: [mase.]}").all().get(0);
        assertThatThrownBy(() -> SAMPLE.declaredBy(page)).hasMessageContaining("mase.");
    }

    @Test
    void testsAreGivenAPagesOwnTextsInEnglish() {
        assertThat(DeclaredTexts.english("mines"))
                .containsEntry("mines.new-game", "New game")
                .doesNotContainKey("blocks.start");
    }

    @Test
    void everyConstantThatIsNamedOnScreenHasAText() throws IOException {
        Set<String> keys = Catalog.read(TEXTS).texts().keySet();
        Map.<String, Enum<?>[]>of(
                        "blocks.mode.", masume.blocks.Mode.games(),
                        "blocks.goal.", masume.blocks.Mode.games(),
                        "blocks.stroke.", masume.blocks.play.Finesse.Stroke.values(),
                        "mines.level.", masume.mines.Level.values())
                .forEach((family, constants) -> assertThat(constants)
                        .allMatch(constant -> keys.contains(family + TextInput.keyword(constant))));
        assertThat(IntStream.rangeClosed(2, 17)).allMatch(scene -> keys.contains("film.scene." + scene));
    }
}
