package masume.film;

import java.util.Arrays;

/** A row of twelve cells, one emoji each. What is put later is in front. */
public final class Frame {
    public static final int CELLS = 12;

    private final String[] cells = new String[CELLS];

    public Frame(String background) {
        fill(background);
    }

    /** The land between the town and her house, from which every picture starts. */
    public static Frame map() {
        String[] land = {"🏢", "🏪", "📮", "🌲", "🌊", "🌊", "🌊", "🌳", "🗻", "🌾", "📪", "🏠"};
        var frame = new Frame(land[0]);
        System.arraycopy(land, 0, frame.cells, 0, CELLS);
        return frame;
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
