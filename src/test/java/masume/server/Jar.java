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
    public static final Path BUILT = Path.of("target/masume.jar").toAbsolutePath();

    public final Process process;

    private final Path log;

    /** Its temporary files go into the folder's {@code tmp}. */
    public Jar(Path folder, String... arguments) throws IOException {
        this(List.of(), BUILT, folder, arguments);
    }

    public static Jar withAdminPage(Path folder, String token, String... arguments) throws IOException {
        return new Jar(List.of("env", Options.TOKEN_VARIABLE + "=" + token), BUILT, folder, arguments);
    }

    /** As in a bare container. */
    public static Jar withoutLocale(Path folder, String... arguments) throws IOException {
        return new Jar(List.of("env", "-i"), BUILT, folder, arguments);
    }

    /** The launcher is a command that runs Java, as another user for one. */
    Jar(List<String> launcher, Path jar, Path folder, String... arguments) throws IOException {
        var command = new ArrayList<>(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(documentedFlags());
        folder.resolve("tmp").toFile().mkdir();
        command.addAll(List.of("-Djava.io.tmpdir=tmp", "-jar", jar.toString()));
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

    private static List<String> documentedFlags() throws IOException {
        return List.of(Files.readString(Path.of("docs/server.md"))
                .split("ExecStart=/usr/bin/java | -jar /opt")[1]
                .split(" "));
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
    public String outcome() throws InterruptedException {
        assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        return process.exitValue() + " " + output().strip();
    }

    @Override
    public void close() {
        Programs.end(process);
    }
}
