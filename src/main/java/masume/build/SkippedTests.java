package masume.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Ends a build with a line on the tests that it skipped, since "BUILD SUCCESS" reads as if all of them had passed. */
public final class SkippedTests {
    private SkippedTests() {}

    /** Takes the build's folder, and the time at which the build began. */
    public static void main(String[] args) throws IOException {
        summary(Path.of(args[0]), Instant.parse(args[1])).ifPresent(SkippedTests::printOnExit);
    }

    /** Reports from before the start are left over from other builds. */
    static Optional<String> summary(Path target, Instant start) throws IOException {
        var counts = new TreeMap<String, Integer>();
        for (Path report : reportsIn(target)) {
            if (!Files.getLastModifiedTime(report).toInstant().isBefore(start)) {
                reasonsIn(report).forEach(reason -> counts.merge(reason, 1, Integer::sum));
            }
        }
        if (counts.isEmpty()) {
            return Optional.empty();
        }
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        String reasons = counts.entrySet().stream()
                .map(count -> count.getKey() + " (" + count.getValue() + ")")
                .collect(Collectors.joining(", "));
        return Optional.of(
                "SKIPPED " + total + (total == 1 ? " test: " : " tests: ") + reasons
                        + ". To run all tests, put what is missing on the PATH and run `mvn verify`; on Debian, `bash .ci/run` does both.");
    }

    private static List<Path> reportsIn(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(target, 2)) {
            return files.filter(file -> file.getFileName().toString().matches("TEST-.*\\.xml"))
                    .toList();
        }
    }

    private static List<String> reasonsIn(Path report) throws IOException {
        try {
            NodeList skips = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(report.toFile())
                    .getElementsByTagName("skipped");
            var reasons = new ArrayList<String>();
            for (int i = 0; i < skips.getLength(); i++) {
                reasons.add(reasonOf((Element) skips.item(i)));
            }
            return reasons;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException("Cannot read " + report, e);
        }
    }

    /** A disabled test has a message. One that gave up on an assumption may have only a stack trace. */
    private static String reasonOf(Element skip) {
        return (skip.getAttribute("message") + "\n" + skip.getTextContent())
                .strip()
                .lines()
                .findFirst()
                .orElse("no reason given")
                .replaceFirst(".*Assumption failed: ", "");
    }

    /** Maven prints its own summary after the last step, so the line waits for the JVM's exit. */
    private static void printOnExit(String line) {
        // By then Maven has taken down its System.out, and the thread group that this step runs in.
        var out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        ThreadGroup lasting = Thread.currentThread().getThreadGroup().getParent();
        Runtime.getRuntime().addShutdownHook(new Thread(lasting, () -> out.println(line)));
    }
}
