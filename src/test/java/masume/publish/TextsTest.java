package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.core.TextInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextsTest {
    private static final Path TEXTS = Path.of("webapp/texts");

    private static String sourcesIn(String folder) throws IOException {
        var all = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|html)"))
                    .toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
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

    /** Names in the code that look like keys are texts, or else the names of settings and stored things. */
    @Test
    void everyKeyInTheCodeAndTheMarkupHasAText() throws IOException {
        Set<String> keys = Catalog.read(TEXTS).texts().keySet();
        String prefixes = String.join("|", found("(?m)^(\\w+)\\.", String.join("\n", keys)));
        String markup = sourcesIn("webapp");
        Set<String> used = new TreeSet<>(found("\"((?:" + prefixes + ")\\.[\\w.-]*\\w)\"", sourcesIn("src/main/java")));
        used.removeAll(found("name=\"([\\w.-]+)\"", markup));
        used.removeAll(List.of(
                "mines.game",
                "mines.game.link",
                "mines.game.daily",
                "mines.paused",
                "endless.tutored",
                "site.url",
                "site.defaults",
                "embed.js"));
        used.addAll(found("data-label=\"([^\"]+)\"", markup));
        assertThat(keys).containsAll(used);
    }

    @Test
    void everyConstantThatIsNamedOnScreenHasAText() throws IOException {
        Set<String> keys = Catalog.read(TEXTS).texts().keySet();
        Map.<String, Enum<?>[]>of(
                        "blocks.mode.", masume.blocks.Mode.values(),
                        "blocks.goal.", masume.blocks.Mode.values(),
                        "blocks.stroke.", masume.blocks.play.Finesse.Stroke.values(),
                        "mines.level.", masume.mines.Level.values())
                .forEach((family, constants) -> assertThat(constants)
                        .allMatch(constant -> keys.contains(family + TextInput.keyword(constant))));
        assertThat(IntStream.rangeClosed(1, 17)).allMatch(scene -> keys.contains("film.scene." + scene));
    }
}
