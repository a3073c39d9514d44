package masume.film;

import java.util.Arrays;

/** A row of twelve cells, one emoji each. What is put later is in front. */
public final class Frame {
    public static final int CELLS = 12;

    private static final String[] LAND = {"🏢", "🏪", "📮", "🌲", "🌊", "🌊", "🌊", "🌳", "🗻", "🌾", "📪", "🏠"};

    private final String[] cells = new String[CELLS];

    public Frame(String background) {
        fill(background);
    }

    /** The land between the town and her house, from which every picture starts. */
    public static Frame map() {
        var frame = new Frame(LAND[0]);
        System.arraycopy(LAND, 0, frame.cells, 0, CELLS);
        return frame;
    }

    /** Whether this is what the map has in that cell, and so no actor. */
    public static boolean isScenery(int cell, String sprite) {
        return LAND[cell].equals(sprite);
    }

    public Frame fill(String background) {
        Arrays.fill(cells, background);
        return this;
    }

    /** Puts a sprite on the nearest cell, or nowhere if that is outside the frame. */
    public Frame put(double x, String sprite) {
        if (x >= -0.5 && x < CELLS - 0.5) {
            cells[(int) (x + 0.5)] = sprite;
        }
        return this;
    }

    public Frame putIf(boolean shown, double x, String sprite) {
        return shown ? put(x, sprite) : this;
    }

    public String text() {
        var text = new StringBuilder();
        for (String cell : cells) {
            text.append(cell);
        }
        return text.toString();
    }
}
