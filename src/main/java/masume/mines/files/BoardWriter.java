package masume.mines.files;

import masume.core.ByteWriter;
import masume.mines.Grid;
import masume.mines.Layout;

/** Writes a board as MBF, or as a grid of {@code *} and dots. */
public final class BoardWriter {
    private BoardWriter() {}

    public static byte[] toMbf(Layout layout) {
        Grid grid = layout.grid();
        int mines = layout.size().mines();
        var out = new ByteWriter()
                .octet(grid.width())
                .octet(grid.height())
                .octet(mines >> 8)
                .octet(mines);
        for (int cell : grid.cells()) {
            if (layout.isMine(cell)) {
                out.octet(grid.x(cell)).octet(grid.y(cell));
            }
        }
        return out.toBytes();
    }

    public static String toText(Layout layout) {
        var text = new StringBuilder();
        for (int cell : layout.grid().cells()) {
            text.append(layout.isMine(cell) ? '*' : '.');
            text.append(layout.grid().x(cell) == layout.grid().width() - 1 ? "\n" : "");
        }
        return text.toString();
    }
}
