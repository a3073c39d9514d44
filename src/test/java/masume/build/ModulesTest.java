package masume.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.spi.ToolProvider;
import masume.publish.PageList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real class files, and a stand-in for TeaVM. */
class ModulesTest {
    private static final PageList PAGES = PageList.parse("""
            one: {main: toy.OnePage}
            again: {main: toy.OnePage}
            two: {main: toy.TwoPage}
            """);

    private final Map<String, String> sources = new TreeMap<>(Map.of(
            "OnePage", """
                    @Marked class OnePage extends Base {
                        Runnable later = () -> new Helper();
                        int size = Sizes.WIDTH + Shared.count;
                        void take(Argument[] unused) {}
                    }""",
            "TwoPage", "class TwoPage { int count = Shared.count; }",
            "Shared", "class Shared { static int count; }",
            "Base", "class Base {}",
            "Marked", "@interface Marked {}",
            "Argument", "class Argument {}",
            "Helper", "class Helper { Object far = new Far(); }",
            "Far", "class Far {}",
            "Sizes", "class Sizes { static final int WIDTH = 1; }",
            "Unused", "class Unused {}"));

    @TempDir
    private Path folder;

    @BeforeEach
    void buildOnce() throws Exception {
        Files.writeString(folder.resolve("library.jar"), "1");
        javac();
        assertThat(update()).containsExactly("one.js", "one.wasm", "two.js", "two.wasm");
    }

    private void javac() throws IOException {
        Path source = Files.writeString(folder.resolve("Toy.java"), "package toy;" + String.join("", sources.values()));
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-g:none",
                        "-proc:none",
                        "-cp",
                        "",
                        "-d",
                        folder.toString(),
                        source.toString());
        assertThat(status).isZero();
    }

    private void change(String type) throws IOException {
        sources.put(type, sources.get(type).replaceFirst("\\{", "{ int ADDED = 1;"));
        javac();
    }

    private List<String> update() throws Exception {
        return update((main, output) -> {
            try {
                Files.writeString(output, main);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private List<String> update(BiConsumer<String, Path> compiler) throws Exception {
        return new Modules(
                        folder,
                        folder.resolve("out"),
                        List.of(folder.resolve("library.jar").toFile()),
                        compiler)
                .update(PAGES);
    }

    @ParameterizedTest
    @CsvSource({
        "Unused, ''",
        "TwoPage, two.js two.wasm",
        "Shared, one.js one.wasm two.js two.wasm",
        "Base, one.js one.wasm",
        "Marked, one.js one.wasm",
        "Argument, one.js one.wasm",
        "Far, one.js one.wasm"
    })
    void aChangeRecompilesOnlyTheModulesThatUseTheClass(String type, String compiled) throws Exception {
        change(type);
        assertThat(String.join(" ", update())).isEqualTo(compiled);
    }

    @Test
    void aConstantThatJavacHasInlinedCounts() throws Exception {
        sources.put("Sizes", "class Sizes { static final int WIDTH = 2; }");
        javac();
        assertThat(update()).containsExactly("one.js", "one.wasm");
    }

    @Test
    void anotherLibraryRecompilesEverything() throws Exception {
        Files.writeString(folder.resolve("library.jar"), "1.1");
        assertThat(update()).hasSize(4);
    }

    @Test
    void aDeletedOutputIsMadeAgain() throws Exception {
        Files.delete(folder.resolve("out/two.js"));
        assertThat(update()).containsExactly("two.js");
    }

    @Test
    void whatAFailedCompileLeftIsNotTrustedOnceTheChangeIsUndone() throws Exception {
        String original = sources.get("TwoPage");
        change("TwoPage");
        assertThatThrownBy(() -> update((main, output) -> {
                    throw new IllegalStateException("no such method");
                }))
                .hasMessage("no such method");
        sources.put("TwoPage", original);
        javac();
        assertThat(update()).containsExactly("two.js", "two.wasm");
    }

    @Test
    void theStringsOfUsedCodeIncludeThoseThatItAppendsTo() throws IOException {
        sources.put("Far", "class Far { String whole = \"toy.won\"; String joined = \"toy.level.\" + hashCode(); }");
        javac();
        assertThat(UsedCode.from("toy.OnePage", folder).strings()).contains("toy.won", "toy.level.");
    }

    @Test
    void anEntryPointThatIsGoneIsNamed() throws IOException {
        Files.delete(folder.resolve("toy/TwoPage.class"));
        assertThatThrownBy(this::update).hasMessage("webapp/pages.yml: there is no class toy.TwoPage");
    }
}
