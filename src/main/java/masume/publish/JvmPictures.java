package masume.publish;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import masume.drawing.Drawing;
import masume.drawing.Layer;
import masume.drawing.Paint;
import masume.drawing.Picture;

/** A picture's pixels on a JVM, which needs no display and no font for them. So a film has a dot for each emoji. */
public final class JvmPictures {
    private JvmPictures() {}

    public static byte[] png(Picture picture) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(paint(picture), "png", bytes);
        return bytes.toByteArray();
    }

    /** Row by row, as RGB. */
    public static int[] pixels(Picture picture) {
        return paint(picture).getRGB(0, 0, picture.width(), picture.height(), null, 0, picture.width());
    }

    private static BufferedImage paint(Picture picture) {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        double scale = (double) picture.scale() / Drawing.UNITS_PER_PIXEL;
        graphics.scale(scale, scale);
        for (Layer layer : picture.drawing().layers()) {
            graphics.setColor(new Color(layer.paint().rgb(picture.dark())));
            var pen = new BasicStroke(layer.pen(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
            graphics.fill(layer.pen() == 0 ? pathOf(layer) : pen.createStrokedShape(pathOf(layer)));
        }
        for (Drawing.Lettering lettering : picture.drawing().letterings()) {
            graphics.setColor(new Color((lettering.faint() ? Paint.SEAM : Paint.MUTED).rgb(picture.dark())));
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
        return image;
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
