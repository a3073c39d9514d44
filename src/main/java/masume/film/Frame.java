package masume.film;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;

/** A row of cells, one emoji each. What is put later is in front. */
public final class Frame {
    public static final int CELLS = 12;

    /** The land between the town and her house, from which every picture of the site's film starts. */
    static final String LAND = "🏢🏪📮🌲🌊🌊🌊🌳🗻🌾📪🏠";

    private final String[] cells;

    /** A map of a single cell is the background of twelve. */
    public Frame(String map) {
        List<String> given = cellsOf(map);
        cells = new String[given.size() == 1 ? CELLS : given.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = given.get(i % given.size());
        }
    }

    static Frame map() {
        return new Frame(LAND);
    }

    /** A skin tone, a combining mark and the second letter of a flag belong to the cell before them. */
    public static List<String> cellsOf(String text) {
        var cells = new ArrayList<String>();
        boolean halfAFlag = false;
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            String character = TextInput.characterAt(text, i);
            boolean flagLetter = point >= 0x1f1e6 && point <= 0x1f1ff;
            boolean joins = i > 0 && (isModifier(point) || (flagLetter && halfAFlag));
            cells.add(joins ? cells.remove(cells.size() - 1) + character : character);
            halfAFlag = flagLetter && !halfAFlag;
            i += character.length();
        }
        return cells;
    }

    private static boolean isModifier(int point) {
        return (point >= 0x1f3fb && point <= 0x1f3ff)
                || (point >= 0x300 && point <= 0x36f)
                || point == 0x3099
                || point == 0x309a;
    }

    /** Moves evenly between two frames, and rests before and after them. */
    public static double glide(int frame, int start, int end, double from, double to) {
        return from + (to - from) * Math.max(0, Math.min(end - start, frame - start)) / (end - start);
    }

    /** Puts a sprite on the nearest cell, or nowhere if that is outside the frame. */
    public Frame put(double x, String sprite) {
        if (x >= -0.5 && x < cells.length - 0.5) {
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
