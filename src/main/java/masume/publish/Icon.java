package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import javax.imageio.ImageIO;
import masume.core.TextInput;
import masume.publish.works.HostFiles;
import org.jspecify.annotations.Nullable;

/**
 * The site's icon.
 *
 * @param files by their paths in the site
 * @param inline the icon as an address that holds it. A browser asks for a linked one again whenever the address changes, which the film does for every frame
 * @param brand the path of a host's own, for the header; or empty
 */
public record Icon(Map<String, byte[]> files, String inline, String brand) {
    static final String SVG = "pictures/icon.svg";

    private static final int LARGEST_SVG_KILOBYTES = 16;
    private static final int INLINE_SIDE = 32;

    static Icon usual(Kit kit) {
        return new Icon(Map.of(), Markup.svgAddress(kit.source(SVG)), "");
    }

    static Icon read(Path folder, String name) throws IOException {
        Path file = HostFiles.named(folder, name);
        Config.check(
                file != null && Files.isRegularFile(file), "icon names " + name + ", but the folder has no such file");
        byte[] content = Files.readAllBytes(requireNonNull(file));
        if (TextInput.keyword(name).endsWith(".svg")) {
            Config.check(new String(content, UTF_8).contains("<svg"), "icon names " + name + ", which is no SVG");
            Config.check(
                    content.length <= LARGEST_SVG_KILOBYTES * 1024,
                    "icon may have " + LARGEST_SVG_KILOBYTES + " KB as an SVG, since every page holds it. Use a PNG");
            return new Icon(
                    Map.of(SVG, content),
                    "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(content),
                    SVG);
        }
        BufferedImage image = imageIn(content);
        Config.check(image != null, "icon must be a whole PNG, JPEG, GIF or SVG, and " + name + " is none");
        requireNonNull(image);
        return new Icon(
                Map.of("pictures/icon-192.png", square(image, 192), "pictures/icon-512.png", square(image, 512)),
                "data:image/png;base64," + Base64.getEncoder().encodeToString(square(image, INLINE_SIDE)),
                "pictures/icon-192.png");
    }

    private static @Nullable BufferedImage imageIn(byte[] content) {
        try {
            return ImageIO.read(new ByteArrayInputStream(content));
        } catch (IOException damaged) {
            return null;
        }
    }

    boolean isOwnSvg() {
        return brand.equals(SVG);
    }

    /** One that is no square is centred on nothing. */
    private static byte[] square(BufferedImage image, int side) {
        int longer = Math.max(image.getWidth(), image.getHeight());
        int width = Math.max(1, side * image.getWidth() / longer);
        int height = Math.max(1, side * image.getHeight() / longer);
        var square = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = square.createGraphics();
        graphics.drawImage(
                image.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING),
                (side - width) / 2,
                (side - height) / 2,
                null);
        graphics.dispose();
        return JvmPictures.png(square);
    }
}
