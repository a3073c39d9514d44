package masume.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkippedTestsTest {
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final String NO_DRIVER = """
            <testcase><skipped type="org.opentest4j.TestAbortedException"><![CDATA[\
            org.opentest4j.TestAbortedException: Assumption failed: chromedriver is not installed
                at masume.testing.Programs.require]]></skipped></testcase>""";

    @TempDir
    private Path target;

    private void report(String path, Instant written, String cases) throws IOException {
        Path file = target.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "<testsuite>" + cases + "</testsuite>");
        Files.setLastModifiedTime(file, FileTime.from(written));
    }

    @Test
    void theLineCountsEachReasonAndSaysWhatToDo() throws IOException {
        report("failsafe-reports/TEST-A.xml", START, NO_DRIVER + "<testcase/>" + NO_DRIVER);
        report("surefire-reports/TEST-B.xml", START, "<testcase><skipped message='not on Windows'/></testcase>");
        assertThat(SkippedTests.summary(target, START).orElseThrow())
                .startsWith("SKIPPED 3 tests: chromedriver is not installed (2), not on Windows (1). ")
                .contains("bash .ci/run")
                .hasLineCount(1);
    }

    @Test
    void thereIsNoLineWhenEverythingRan() throws IOException {
        report("failsafe-reports/TEST-A.xml", START, "<testcase/>");
        assertThat(SkippedTests.summary(target, START)).isEmpty();
    }

    @Test
    void anEarlierBuildsSkipsAreNotCounted() throws IOException {
        report("failsafe-reports/TEST-A.xml", START.minusSeconds(1), NO_DRIVER);
        assertThat(SkippedTests.summary(target, START)).isEmpty();
    }
}
