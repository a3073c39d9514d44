package masume.publish;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import masume.drawing.ColourTable;
import masume.drawing.Drawing;
import masume.drawing.Layer;
import masume.drawing.Paint;
import masume.drawing.Picture;

/** A picture's pixels on a JVM, which needs no display and no font for them. So a film has a dot for each emoji. */
public final class JvmPictures {
    private static final int CARD_WIDTH = 800;
    private static final int CARD_HEIGHT = 420;
    private static final double CARD_FILL = 0.9;

    private JvmPictures() {}

    public static byte[] png(Picture picture) {
        return png(paint(picture));
    }

    /** For a link card: as large as fits, in the middle. */
    static byte[] card(Drawing drawing) {
        var image = new BufferedImage(CARD_WIDTH, CARD_HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(Paint.PAPER.rgb(false)));
        graphics.fillRect(0, 0, CARD_WIDTH, CARD_HEIGHT);
        double scale =
                CARD_FILL * Math.min((double) CARD_WIDTH / drawing.width(), (double) CARD_HEIGHT / drawing.height());
        graphics.translate((CARD_WIDTH - scale * drawing.width()) / 2, (CARD_HEIGHT - scale * drawing.height()) / 2);
        paint(graphics, drawing, false, scale);
        return png(inFewColours(image));
    }

    /** With a palette, a PNG is written several times faster. */
    private static BufferedImage inFewColours(BufferedImage image) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        var table = new ColourTable(pixels);
        int[] colours = IntStream.range(0, 256).map(table::rgb).toArray();
        var palette = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        var indexed = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, palette);
        byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = (byte) table.indexOf(pixels[i]);
        }
        return indexed;
    }

    static byte[] png(BufferedImage image) {
        var bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would write a temporary file.
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Row by row, as RGB. */
    public static int[] pixels(Picture picture) {
        return paint(picture).getRGB(0, 0, picture.width(), picture.height(), null, 0, picture.width());
    }

    private static BufferedImage paint(Picture picture) {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        paint(image.createGraphics(), picture.drawing(), picture.dark(), picture.scale());
        return image;
    }

    private static void paint(Graphics2D graphics, Drawing drawing, boolean dark, double enlargement) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        double scale = enlargement / Drawing.UNITS_PER_PIXEL;
        graphics.scale(scale, scale);
        for (Layer layer : drawing.layers()) {
            graphics.setColor(new Color(layer.paint().rgb(dark)));
            var pen = new BasicStroke(layer.pen(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
            graphics.fill(layer.pen() == 0 ? pathOf(layer) : pen.createStrokedShape(pathOf(layer)));
        }
        for (Drawing.Lettering lettering : drawing.letterings()) {
            graphics.setColor(new Color((lettering.faint() ? Paint.SEAM : Paint.MUTED).rgb(dark)));
            int left = lettering.left();
            for (int point : lettering.text().codePoints().toArray()) {
                int room = lettering.size() * (point < 0x250 ? 3 : 6) / 5;
                graphics.fillOval(
                        left + room / 6,
                        lettering.baseline() - (lettering.size() + room) / 3,
                        room * 2 / 3,
                        room * 2 / 3);
                left += room;
            }
        }
        graphics.dispose();
    }

    private static Path2D pathOf(Layer layer) {
        var path = new Path2D.Float();
        for (int[] corners : layer.shapes()) {
            path.moveTo(corners[0], corners[1]);
            for (int i = 2; i < corners.length; i += 2) {
                path.lineTo(corners[i], corners[i + 1]);
            }
        }
        return path;
    }
}
