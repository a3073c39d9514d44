package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import masume.testing.Fixtures;
import masume.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fork of the second release, with a host's settings and works, takes today's project as an update. */
class UpdateIT {
    @TempDir
    private Path folder;

    private void git(String repository, String... arguments) throws Exception {
        var command = new ArrayList<>(List.of(
                Programs.find("git"),
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.org",
                "-c",
                "commit.gpgsign=false"));
        command.addAll(List.of(arguments));
        Process git = new ProcessBuilder(command)
                .directory(folder.resolve(repository).toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
    }

    private void commit(String repository) throws Exception {
        git(repository, "add", "--all");
        git(repository, "commit", "--message", "A change");
    }

    /** In a fork the host's files are not the project's, so there the released ones stay. */
    private void copyTodaysProject() throws IOException {
        boolean inFork = Boolean.getBoolean("site.defaults");
        try (Stream<Path> files = Files.walk(Path.of("webapp"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!inFork || !(file.startsWith("webapp/works") || file.endsWith("site.properties"))) {
                    Path copy = folder.resolve("project").resolve(file);
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

    @Test
    void aHostsWorksAndSettingsTakeALaterCommitWithoutAConflict() throws Exception {
        String released = Files.readString(Fixtures.path("release-2/site.properties"));
        Folders.put(folder, "project/webapp/site.properties", released);
        Folders.put(folder, "project/webapp/texts/en.properties", "home.name = As it was");
        git("project", "init");
        commit("project");

        git("", "clone", "project", "fork");
        // Every line is the host's own, so any change of the project's to this file would conflict.
        Folders.put(folder, "fork/webapp/site.properties", "title = Our club\n");
        Folders.put(folder, "fork/webapp/works/openers/01-tki.drill", Folders.TSD);
        commit("fork");

        copyTodaysProject();
        commit("project");
        git("fork", "pull", "--no-rebase", "--no-edit");

        Kit kit = Kit.packed();
        Site site = new Site(kit, Host.read(folder.resolve("fork/webapp"), kit, Map.of()));
        assertThat(new String(site.file("works/openers/tki/index.html"), UTF_8)).contains("tki · Our club");
        assertThat(folder.resolve("fork/webapp/texts/en.properties"))
                .hasSameBinaryContentAs(Path.of("webapp/texts/en.properties"));
    }
}
