package masume.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Reads a GIF with the JDK's own decoder. */
public final class Gifs {
    private Gifs() {}

    /** @param pixels the whole picture as it then looks, as RGB */
    public record Frame(int[] pixels, int millis) {}

    public static List<Frame> frames(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        var whole = new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
        var frames = new ArrayList<Frame>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            var facts = (Element) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            whole.getGraphics()
                    .drawImage(
                            reader.read(i),
                            number(facts, "ImageDescriptor", "imageLeftPosition"),
                            number(facts, "ImageDescriptor", "imageTopPosition"),
                            null);
            int[] pixels = whole.getRGB(0, 0, whole.getWidth(), whole.getHeight(), null, 0, whole.getWidth());
            frames.add(new Frame(
                    Arrays.stream(pixels).map(pixel -> pixel & 0xffffff).toArray(),
                    10 * number(facts, "GraphicControlExtension", "delayTime")));
        }
        return frames;
    }

    private static int number(Element facts, String tag, String attribute) {
        return Integer.parseInt(((Element) facts.getElementsByTagName(tag).item(0)).getAttribute(attribute));
    }
}
