package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import masume.drawing.Paint;
import masume.drawing.Picture;
import masume.embed.presenter.WorkKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JvmPicturesTest {
    /** Writes a picture of each kind into the folder. */
    public static void main(String[] args) throws IOException {
        var texts = Map.of(
                WorkKind.DRILL, "queue: T\nXXXX.XXXXX", WorkKind.LEARN, "A * o\n1 2 3", WorkKind.FILM, "card: Hi\n🐈");
        for (var text : texts.entrySet()) {
            Files.write(
                    Path.of(args[0], text.getKey() + ".png"),
                    JvmPictures.png(
                            new Picture(text.getKey().figureOf(text.getValue()).draw(0), true, 2)));
        }
    }

    @Test
    void aJvmWithNoDisplayLoadsNoFontToDrawThem(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("classes.log");
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.toString());
        command.environment().remove("DISPLAY");

        assertThat(command.redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(Files.readString(log)).contains("JvmPictures").doesNotContain("FontManager", "FontConfig");
        BufferedImage position = ImageIO.read(folder.resolve("LEARN.png").toFile());
        assertThat(position.getWidth()).isEqualTo(2 * 73);
        assertThat(position.getRGB(0, 0, 146, 98, null, 0, 146))
                .contains(0xff000000 | Paint.N1.rgb(true), 0xff000000 | Paint.N3.rgb(true));
    }
}
