package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import masume.server.Jar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example in the manual, compiled and run against the jar. */
class JavaExampleIT {
    @Test
    void itPrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
        String[] section = Files.readString(Path.of("docs/architecture.md"))
                .split("## From plain Java", 2)[1]
                .split("```(java)?", 3);
        List<String> quoted = Pattern.compile("`([^`]+)`")
                .matcher(section[0])
                .results()
                .map(found -> found.group(1))
                .toList();
        String imports = quoted.stream()
                .filter(words -> words.startsWith("masume.") && !words.endsWith(".jar"))
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        Path source = Folders.put(
                folder,
                "Example.java",
                imports + "class Example { public static void main(String[] args) {" + section[1] + "}}");

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(java, "-cp", Jar.BUILT.toString(), source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(run.getInputStream().readAllBytes(), UTF_8).lines())
                .isNotEmpty()
                .isEqualTo(quoted.stream()
                        .filter(words -> !words.startsWith("masume."))
                        .toList());
    }
}
