package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.drawing.Picture;
import masume.drawing.Svg;
import masume.page.figure.Animation;
import masume.page.figure.Figure;
import masume.publish.works.ListedWork;
import masume.publish.works.WorkFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code masume picture}. */
@Command(name = "picture", description = "Draws a drill, a puzzle or a film.", sortOptions = false)
public final class PictureCommand implements Callable<Integer> {
    private static final int PNG_SCALE = 3;

    @Parameters(paramLabel = "FILE", description = "Its text, in a file that ends in .drill, .puzzle or .film.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "A .png or .svg of its first page, or a .gif of all.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("There is no file " + file + ".");
        }
        Catalog catalog = Catalog.read(Kit.packed().webapp().resolve("texts"));
        ListedWork work = WorkFile.named(file.toString(), catalog::inEnglish).read(file, false);
        Figure figure = work.kind().figureOf(work.text().en());
        Drawing poster = figure.draw(figure.poster());
        byte[] picture = switch (TextInput.keyword(out.toString().replaceAll(".*\\.", ""))) {
            case "png" -> JvmPictures.png(Picture.enlarged(poster, false, PNG_SCALE));
            case "svg" ->
                Svg.of(poster, false, figure.alternative(figure.poster(), catalog::inEnglish))
                        .getBytes(UTF_8);
            case "gif" -> gifOf(figure);
            default -> throw new IllegalArgumentException("--out must end in .png, .svg or .gif, but is " + out);
        };
        Files.createDirectories(out.toAbsolutePath().getParent());
        Files.write(out, picture);
        System.out.println("Wrote " + out + ".");
        return 0;
    }

    private static byte[] gifOf(Figure figure) {
        var animation = new Animation(figure, false, JvmPictures::pixels);
        animation.finish();
        return animation.file();
    }
}
