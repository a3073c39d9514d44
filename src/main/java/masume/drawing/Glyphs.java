package masume.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import masume.core.TextInput;

/** The digits and letters that a figure needs, as strokes of a pen, so that no font decides how it looks. */
public final class Glyphs {
    private static final int WIDTH = 12;
    private static final int HEIGHT = 20;
    private static final Map<Character, List<int[]>> STROKES = new ConcurrentHashMap<>();

    private Glyphs() {}

    /** Given a layer of lines, and the glyph's middle and height. */
    public static void draw(Layer layer, char glyph, int x, int y, int height) {
        for (int[] stroke : STROKES.computeIfAbsent(glyph, Glyphs::read)) {
            int[] corners = new int[stroke.length];
            for (int i = 0; i < corners.length; i += 2) {
                corners[i] = x + (stroke[i] - WIDTH / 2) * height / HEIGHT;
                corners[i + 1] = y + (stroke[i + 1] - HEIGHT / 2) * height / HEIGHT;
            }
            layer.add(corners);
        }
    }

    private static List<int[]> read(char glyph) {
        var strokes = new ArrayList<int[]>();
        for (String stroke : TextInput.split(strokesOf(glyph), '/')) {
            List<String> corners = TextInput.words(stroke);
            strokes.add(TextInput.integers(String.join(",", corners), 2 * corners.size()));
        }
        return strokes;
    }

    private static String strokesOf(char glyph) {
        return switch (glyph) {
            case '1' -> "2,4 7,0 7,20";
            case '2' -> "0,5 1,2 4,0 8,0 11,2 12,5 11,9 0,20 12,20";
            case '3' -> "0,3 2,1 4,0 8,0 11,2 11,7 8,9 5,9 / 8,9 11,11 12,15 11,18 8,20 4,20 2,19 0,17";
            case '4' -> "9,20 9,0 0,14 13,14";
            case '5' -> "11,0 2,0 1,9 4,8 8,8 11,10 12,14 11,18 8,20 4,20 2,19 0,17";
            case '6' -> "11,2 8,0 5,0 2,2 0,7 0,14 1,18 4,20 8,20 11,18 12,14 11,10 8,8 4,8 0,11";
            case '7' -> "0,0 12,0 4,20";
            case '8' -> "4,9 1,7 1,2 4,0 8,0 11,2 11,7 8,9 4,9 1,11 0,15 1,18 4,20 8,20 11,18 12,15 11,11 8,9";
            case 'A' -> "0,20 6,0 12,20 / 2,14 10,14";
            case 'B' -> "1,9 7,9 10,7 11,5 10,2 7,0 1,0 1,20 8,20 11,18 12,15 11,11 7,9";
            case 'C' -> "12,3 10,1 7,0 4,1 1,4 0,10 1,16 4,19 7,20 10,19 12,17";
            case 'D' -> "1,0 6,0 10,2 12,6 12,14 10,18 6,20 1,20 1,0";
            case 'E' -> "11,0 1,0 1,20 11,20 / 1,10 9,10";
            case '#' -> "5,0 2,20 / 11,0 8,20 / 1,6 13,6 / 0,14 12,14";
            default -> throw new IllegalArgumentException("There is no glyph for " + glyph);
        };
    }
}
