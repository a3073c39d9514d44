package masume.drawing;

import java.util.ArrayList;
import java.util.List;

/** A picture as layers of shapes, the later ones in front. Its units are tenths of a pixel, from the top left. */
public final class Drawing {
    public static final int UNITS_PER_PIXEL = 10;

    /** Emoji cannot be shapes, so a film's frame is left to whoever has a font. It lies in front of all layers. */
    public record Lettering(String text, int left, int baseline, int size, boolean faint) {
        public static final String FONT = "monospace";
        public static final int FAINT_PERCENT = 42;
    }

    private final int width;
    private final int height;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Lettering> letterings = new ArrayList<>();

    /** It is never transparent, so it can be read on any background. */
    public Drawing(int width, int height, Paint background) {
        this.width = width;
        this.height = height;
        fill(background).box(0, 0, width, height);
    }

    /** In pixels. */
    public int width() {
        return width / UNITS_PER_PIXEL;
    }

    public int height() {
        return height / UNITS_PER_PIXEL;
    }

    /** A new layer, in front of those so far. */
    public Layer fill(Paint paint) {
        return lines(paint, 0);
    }

    public Layer lines(Paint paint, int pen) {
        var layer = new Layer(paint, pen, new ArrayList<>());
        layers.add(layer);
        return layer;
    }

    public void write(Lettering lettering) {
        letterings.add(lettering);
    }

    /** Those that have any shape. */
    public List<Layer> layers() {
        var used = new ArrayList<>(layers);
        used.removeIf(layer -> layer.shapes().isEmpty());
        return used;
    }

    public List<Lettering> letterings() {
        return letterings;
    }
}
