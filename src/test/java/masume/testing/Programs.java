package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds the programs that tests need. Without one a test is skipped, unless {@code -Dprograms.required} is set. */
public final class Programs {
    private Programs() {}

    public static String find(String... names) {
        List<String> found = findAll(names);
        require(!found.isEmpty(), names[0] + " is not installed");
        return found.get(0);
    }

    /** Those that are installed, in the order of their names. */
    static List<String> findAll(String... names) {
        List<String> folders =
                List.of((System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator));
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> Path.of(folder).resolve(name)))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .toList();
    }

    public static void require(boolean present, String problem) {
        if (Boolean.getBoolean("programs.required")) {
            assertThat(present).as(problem).isTrue();
        }
        Assumptions.assumeTrue(present, problem);
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void awaitPort(int port) {
        Eventually.until("port " + port + " is open", () -> {
            try (var socket = new java.net.Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            } catch (IOException notYet) {
                return false;
            }
        });
    }

    /** Ends a process that a test started, and those that it started in turn. */
    public static void end(Process process) {
        List<ProcessHandle> family = process.descendants().toList();
        family.forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
