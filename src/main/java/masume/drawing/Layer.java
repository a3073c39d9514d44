package masume.drawing;

import java.util.List;

/**
 * Shapes of one colour. Each is a run of corners, an x and a y for each.
 *
 * @param pen 0 if the shapes are filled; otherwise they are lines so wide, with round ends and joins
 */
public record Layer(Paint paint, int pen, List<int[]> shapes) {
    /** A line that goes nowhere is a disc. */
    public Layer add(int... corners) {
        shapes.add(corners);
        return this;
    }

    public Layer box(int x, int y, int width, int height) {
        return add(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    /** As SVG and a canvas read it. */
    public StringBuilder appendPath(StringBuilder path) {
        for (int[] corners : shapes) {
            for (int i = 0; i < corners.length; i++) {
                path.append(i == 0 ? 'M' : ' ').append(corners[i]);
            }
        }
        return path;
    }
}
