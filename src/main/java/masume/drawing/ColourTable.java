package masume.drawing;

import java.util.ArrayList;
import java.util.List;

/** The 256 commonest colours of some pixels. Those that agree in the top five bits of red, green and blue count as one. */
public final class ColourTable {
    private static final int MOST = 256;
    private static final int SHADES = 1 << 15;

    private final List<Integer> colours = new ArrayList<>();
    private final int[] indexByShade = new int[SHADES];

    public ColourTable(int[] pixels) {
        int[] counts = new int[SHADES];
        int[] lead = new int[SHADES];
        int[] leader = new int[SHADES];
        var shades = new ArrayList<Integer>();
        for (int pixel : pixels) {
            int shade = shadeOf(pixel);
            if (counts[shade]++ == 0) {
                shades.add(shade);
            }
            // Boyer and Moore's vote: a flat colour stays exact among the soft edges that are like it.
            leader[shade] = lead[shade] == 0 ? pixel : leader[shade];
            lead[shade] += leader[shade] == pixel ? 1 : -1;
        }
        shades.sort((one, other) -> counts[other] - counts[one]);
        for (int shade : shades) {
            if (colours.size() < MOST) {
                indexByShade[shade] = colours.size();
                colours.add(leader[shade]);
            } else {
                indexByShade[shade] = nearestTo(leader[shade]);
            }
        }
    }

    private static int shadeOf(int rgb) {
        return (rgb >> 9 & 0x7c00) | (rgb >> 6 & 0x3e0) | (rgb >> 3 & 0x1f);
    }

    private int nearestTo(int rgb) {
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < MOST; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int apart = (rgb >> shift & 0xff) - (colours.get(index) >> shift & 0xff);
                distance += apart * apart;
            }
            nearest = distance < least ? index : nearest;
            least = Math.min(least, distance);
        }
        return nearest;
    }

    /** Of an index. A GIF has no fewer than two. */
    int bits() {
        return Math.max(2, 32 - Integer.numberOfLeadingZeros(colours.size() - 1));
    }

    /** Black past the last. */
    public int rgb(int index) {
        return index < colours.size() ? colours.get(index) : 0;
    }

    public int indexOf(int pixel) {
        return indexByShade[shadeOf(pixel)];
    }
}
