package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Real Markdown generators, as a blog would run them. */
public enum Generator {
    MARKED("marked"),
    MARKDOWN_IT("markdown-it", "--typographer"),
    /** As Jekyll sets it up. */
    KRAMDOWN("kramdown", "--extension", "parser-gfm", "--input", "GFM", "--no-hard-wrap"),
    HUGO("hugo", "--quiet");

    private final List<String> command;

    Generator(String... command) {
        this.command = List.of(command);
    }

    /** It works in the folder, which must be empty. */
    public String render(String markdown, Path folder) throws IOException, InterruptedException {
        var arguments = new ArrayList<>(command);
        arguments.set(0, Programs.find(command.get(0)));
        Path source = Files.writeString(folder.resolve("post.md"), markdown);
        Path printed = folder.resolve("post.html");
        if (this == HUGO) {
            Files.writeString(folder.resolve("config.toml"), "markup.goldmark.renderer.unsafe = true");
            Files.writeString(
                    Files.createDirectories(folder.resolve("layouts/_default")).resolve("single.html"),
                    "{{ .Content }}");
            Files.writeString(
                    Files.createDirectories(folder.resolve("content")).resolve("post.md"),
                    "---\ntitle: Post\n---\n" + markdown);
        }
        var process = new ProcessBuilder(arguments)
                .directory(folder.toFile())
                .redirectInput(source.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        process.environment().put("LC_ALL", "C.UTF-8");
        assertThat(process.start().waitFor()).as("%s", this).isZero();
        return Files.readString(this == HUGO ? folder.resolve("public/post/index.html") : printed);
    }
}
