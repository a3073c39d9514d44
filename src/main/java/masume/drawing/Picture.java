package masume.drawing;

/**
 * A drawing that is about to become pixels.
 *
 * @param scale how many of them each of its own becomes
 */
public record Picture(Drawing drawing, boolean dark, int scale) {
    private static final int LONGEST_ENLARGED = 1600;

    /** Sharp on a dense screen, unless it is large already. */
    public static Picture enlarged(Drawing drawing, boolean dark, int mostScale) {
        int longest = Math.max(drawing.width(), drawing.height());
        return new Picture(drawing, dark, Math.max(1, Math.min(mostScale, LONGEST_ENLARGED / longest)));
    }

    public int width() {
        return drawing.width() * scale;
    }

    public int height() {
        return drawing.height() * scale;
    }
}
