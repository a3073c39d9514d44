package masume.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Stream;
import masume.testing.Isolated;

/** One row of the benchmarks' table. Rows are printed, and gathered in target/benchmarks.md. */
final class Figure {
    private static final Path TABLE = Path.of("target/benchmarks.md");

    /** An isolated benchmark has a JVM of its own, and adds to the table of the one that started it. */
    private static boolean begun = Isolated.isInside();

    private Figure() {}

    static void report(String what, String target, Result... results) {
        write(what, target, Stream.of(results).map(Result::toString).toArray(String[]::new));
    }

    /** For what has no target. */
    static void note(String what, String... measured) {
        write(what, "none", measured);
    }

    private static void write(String what, String target, String... measured) {
        String row = "| " + what + " | " + target + " | " + String.join(" | ", measured) + " |\n";
        System.out.print(row);
        try {
            Files.writeString(
                    TABLE,
                    row,
                    StandardOpenOption.CREATE,
                    begun ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING);
            begun = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double percentile(Collection<? extends Number> values, double percent) {
        double[] sorted =
                values.stream().mapToDouble(Number::doubleValue).sorted().toArray();
        return sorted[(int) ((sorted.length - 1) * percent / 100)];
    }

    /** The median and the 99th percentile, in milliseconds. */
    static String spread(Collection<? extends Number> millis) {
        return format("%.1f / %.1f ms", percentile(millis, 50), percentile(millis, 99));
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
