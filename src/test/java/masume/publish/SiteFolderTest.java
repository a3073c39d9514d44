package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFolderTest {
    @TempDir
    private Path blog;

    private void write(String... paths) throws IOException {
        SiteFolder.write(
                blog.resolve("games"),
                Stream.of(paths).collect(Collectors.toMap(path -> path, path -> () -> new byte[1])));
    }

    @Test
    void itDeletesWhatItWroteBeforeAndNothingElse() throws IOException {
        write("old/a/page.html", "mixed/page.html", "index.html");
        Path own = Folders.put(blog, "games/mixed/own.txt", "mine");
        write("index.html");

        assertThat(blog.resolve("games").toFile().list())
                .containsExactlyInAnyOrder("index.html", "mixed", SiteFolder.LIST);
        assertThat(own.getParent().toFile().list()).containsExactly("own.txt");
    }

    @Test
    void itWritesNothingIfThatWouldReplaceSomeoneElsesFile() throws IOException {
        Path own = Folders.put(blog, "games/index.html", "my blog");

        assertThatThrownBy(() -> write("a.html", "index.html")).hasMessageContaining("index.html has a file");
        assertThat(own).hasContent("my blog");
        assertThat(own.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aChangedListLeadsNowhereOutsideTheFolder() throws IOException {
        Path post = Folders.put(blog, "post.html", "mine");
        Folders.put(
                blog,
                "games/" + SiteFolder.LIST,
                Digest.brief(List.of(Files.readAllBytes(post))) + " ../post.html\n.\n\n");
        write("index.html");

        assertThat(post).exists();
    }

    @Test
    void aFileThatTheHostHasChangedIsTheirs() throws IOException {
        write("404.html", "old.html");
        Path changed = Folders.put(blog, "games/404.html", "mine");

        assertThatThrownBy(() -> write("404.html")).hasMessageContaining("404.html");
        write("index.html");
        assertThat(changed).hasContent("mine");
    }

    @Test
    void aFileWhereAFolderMustBeStopsItBeforeItWrites() throws IOException {
        Path own = Folders.put(blog, "games/works", "mine");

        assertThatThrownBy(() -> write("a.html", "works/a/index.html")).hasMessageContaining("works/a/index.html");
        assertThat(own.getParent().toFile().list()).hasSize(1);
    }
}
