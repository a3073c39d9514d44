package masume.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import masume.server.Jar;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The packaged server, with a 512 MB heap, under simulated players. {@code -Dload=PLAYERS:SECONDS,…} sets the runs. */
class ServerBenchmark {
    private static final String TARGET = "– / 50 ms, up to 2,000 players";
    private static final int WARM_UP_SECONDS = 30;

    static Stream<String> runs() {
        return Stream.of(System.getProperty("load", "200:30,1500:300,2000:300,2500:30,3000:30,4000:20")
                .split(","));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void clickToUpdate(String run, @TempDir Path folder) throws Exception {
        int players = Integer.parseInt(run.split(":")[0]);
        int seconds = Integer.parseInt(run.split(":")[1]);
        String what = Figure.format("Server, %,d players for %d s: click to update", players, seconds);
        try (var jar = new Jar(folder, "--port=0", "--trusted-proxy=127.0.0.1");
                var load = new Load(jar.port(), players)) {
            load.run(WARM_UP_SECONDS / 2);
            int heapBefore = liveHeapMegabytes(jar);
            load.run(WARM_UP_SECONDS / 2);
            load.latencies.clear();
            load.watcherLatencies.clear();
            load.errors.clear();
            Duration serverBefore = cpuTime(jar.process.toHandle());
            Duration generatorBefore = cpuTime(ProcessHandle.current());
            load.run(seconds);
            double serverCores =
                    cpuTime(jar.process.toHandle()).minus(serverBefore).toMillis() / 1000.0 / seconds;
            double generatorCores =
                    cpuTime(ProcessHandle.current()).minus(generatorBefore).toMillis() / 1000.0 / seconds;
            Figure.report(
                    what + ", for the player and for a watcher",
                    TARGET,
                    Result.ofSpread(load.latencies.boxed(), 50, 50),
                    Result.ofSpread(load.watcherLatencies.boxed(), 50, 50));
            Figure.note(
                    "In that run",
                    Figure.format(
                            "%,d clicks/s, cores: server %.2f, generator %.2f, live heap %d → %d MB, errors %s",
                            load.latencies.size() / seconds,
                            serverCores,
                            generatorCores,
                            heapBefore,
                            liveHeapMegabytes(jar),
                            load.errors));
        } catch (IOException | UncheckedIOException e) {
            Figure.report(what, TARGET, new Result("gave out: " + e.getMessage(), false));
        }
    }

    private static Duration cpuTime(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** A class histogram collects the garbage first, and ends with the total. */
    private static int liveHeapMegabytes(Jar jar) throws IOException {
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        "" + jar.process.pid(),
                        "GC.class_histogram")
                .start();
        String[] words =
                new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip().split("\\s+");
        return (int) (Long.parseLong(words[words.length - 1]) >> 20);
    }
}
