package masume.blocks.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import masume.blocks.Form;
import masume.blocks.Shape;

/**
 * A piece as it lies in a {@link Cavity}. Rows that are cleared before it is placed may run through it.
 *
 * @param cells a byte for each of its columns from the left, with a bit for each row
 * @param lowestRow in the cavity
 * @param parting a bit for each row that runs through it
 */
record Part(Shape shape, int turns, int cells, int lowestRow, int parting) {
    /** Every way to lie in so many rows. */
    static List<Part> allIn(int height) {
        var parts = new ArrayList<Part>();
        for (Shape shape : Shape.values()) {
            for (int turns = 0; turns < shape.orientations(); turns++) {
                for (int rows = 1; rows < 1 << height; rows++) {
                    if (Integer.bitCount(rows) == shape.form(turns).height()) {
                        parts.add(in(shape, turns, rows));
                    }
                }
            }
        }
        // Whole pieces are far likelier to be part of a solution.
        parts.sort(Comparator.comparingInt(part -> Integer.bitCount(part.parting)));
        return parts;
    }

    private static Part in(Shape shape, int turns, int rows) {
        Form form = shape.form(turns);
        int cells = 0;
        int y = 0;
        for (int left = rows; left != 0; left &= left - 1, y++) {
            for (int x = 0; x < form.width(); x++) {
                cells |= form.has(x, y) ? Integer.lowestOneBit(left) << (8 * x) : 0;
            }
        }
        int span = 2 * Integer.highestOneBit(rows) - Integer.lowestOneBit(rows);
        return new Part(shape, turns, cells, Integer.numberOfTrailingZeros(rows), span & ~rows);
    }
}
