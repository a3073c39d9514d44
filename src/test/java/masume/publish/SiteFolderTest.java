package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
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

        assertThatThrownBy(() -> write("a.html", "index.html")).hasMessageContaining("already has index.html");
        assertThat(own).hasContent("my blog");
        assertThat(own.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aChangedListLeadsNowhereOutsideTheFolder() throws IOException {
        Path post = Folders.put(blog, "post.html", "mine");
        Folders.put(blog, "games/" + SiteFolder.LIST, "../post.html\n.\n\n");
        write("index.html");

        assertThat(post).exists();
    }
}
