package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import masume.testing.Eventually;
import masume.testing.Programs;

/** The packaged program, run as an operator runs it: from some other folder. */
public final class Jar implements AutoCloseable {
    public final Process process;

    private final Path log;

    public Jar(Path folder, String... arguments) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms512m",
                "-Xmx512m",
                "-XX:+UseZGC",
                "-jar",
                Path.of("target/masume.jar").toAbsolutePath().toString()));
        command.addAll(List.of(arguments));
        log = Files.createTempFile(folder, "output", ".txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().remove(Options.TOKEN_VARIABLE);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        process = builder.start();
    }

    String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until the server has printed its address. */
    public int port() {
        Pattern address = Pattern.compile("http://127.0.0.1:(\\d+)/");
        Eventually.passes(() -> assertThat(output()).containsPattern(address));
        return Integer.parseInt(
                address.matcher(output()).results().findFirst().orElseThrow().group(1));
    }

    SocketPlayer connect(String... headers) {
        return new SocketPlayer("ws://127.0.0.1:" + port() + "/ws", headers);
    }

    /** Waits for the end, and returns the exit status and the output. */
    String outcome() throws InterruptedException {
        assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        return process.exitValue() + " " + output().strip();
    }

    @Override
    public void close() {
        Programs.end(process);
    }
}
