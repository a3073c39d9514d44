package masume.page.figure;

import java.util.function.Function;
import masume.core.Work;
import masume.drawing.Gif;
import masume.drawing.Picture;

/** Makes a GIF of a figure's pages, one in each step. */
public final class Animation implements Work {
    private static final int SCALE = 2;

    private final Figure figure;
    private final boolean dark;
    private final Function<Picture, int[]> pixels;
    private final Gif gif;
    private int page;

    /** The function paints a picture, and returns its pixels as a {@link Gif} takes them. */
    public Animation(Figure figure, boolean dark, Function<Picture, int[]> pixels) {
        this.figure = figure;
        this.dark = dark;
        this.pixels = pixels;
        Picture first = picture();
        gif = new Gif(first.width(), first.height());
    }

    private Picture picture() {
        return Picture.enlarged(figure.draw(page), dark, SCALE);
    }

    @Override
    public boolean step() {
        gif.addFrame(pixels.apply(picture()), figure.millis(page));
        return ++page < figure.pages();
    }

    @Override
    public int percent() {
        return 100 * page / figure.pages();
    }

    /** The work must be done. */
    public byte[] file() {
        return gif.finish();
    }
}
