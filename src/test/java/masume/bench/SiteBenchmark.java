package masume.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import masume.publish.Folders;
import masume.server.Jar;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How long the jar takes to write a site, from the start of its JVM, and how much memory. */
class SiteBenchmark {
    @TempDir
    private Path folder;

    /** The site's own drills, puzzles and films in turn, fifty to a collection. */
    private Path hostWith(int count) throws IOException {
        Path host = folder.resolve("host-" + count);
        Folders.put(host, "site.properties", "");
        List<Path> stock;
        try (Stream<Path> files = Files.walk(Path.of("webapp/stock"))) {
            stock = files.filter(file -> file.toString().matches(".*\\.(drill|puzzle|film)"))
                    .sorted()
                    .toList();
        }
        for (int i = 0; i < count; i++) {
            Path work = stock.get(i % stock.size());
            Folders.put(host, "works/set" + i / 50 + "/n" + i + "-" + work.getFileName(), Files.readString(work));
        }
        return host;
    }

    @ParameterizedTest
    @CsvSource({
        "0, 3, -Xmx128m",
        "500, 20, -Xmx128m",
        "1000, 20, -Xmx128m",
        "2000, 40, -Xmx128m",
        "1000, 20, -Xshare:auto"
    })
    void writing(int works, int mostSeconds, String flag) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path host = hostWith(works);
        long start = System.nanoTime();
        Process jar = new ProcessBuilder(
                        java,
                        flag,
                        "-jar",
                        Jar.BUILT.toString(),
                        "site",
                        "--from=" + host,
                        "--out=" + folder.resolve("out"))
                .redirectErrorStream(true)
                .start();
        double megabytes = 0;
        while (!jar.waitFor(20, TimeUnit.MILLISECONDS)) {
            megabytes = Math.max(megabytes, peakMegabytes(jar));
        }
        double seconds = (System.nanoTime() - start) / 1e9;

        assertThat(jar.exitValue()).isZero();
        Figure.report(
                "The jar writes a site with " + works + " works" + (flag.startsWith("-Xmx") ? ", " + flag : ""),
                mostSeconds + " s, 256 MB",
                Result.of(seconds < mostSeconds && megabytes < 256, "%.1f s, %.0f MB", seconds, megabytes));
    }

    /** The most that the whole process has had in memory, as Linux tells it. */
    private static double peakMegabytes(Process process) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
            return lines.filter(line -> line.startsWith("VmHWM"))
                            .mapToInt(line -> Integer.parseInt(line.replaceAll("\\D", "")))
                            .sum()
                    / 1024.0;
        } catch (IOException | UncheckedIOException hasEnded) {
            return 0;
        }
    }
}
