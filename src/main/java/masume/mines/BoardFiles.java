package masume.mines;

import java.util.ArrayList;
import masume.core.ByteWriter;
import masume.core.Refusal;
import masume.core.TextInput;

/** Boards as other programs exchange them: MBF, and a text grid with {@code *} for a mine and {@code .} for none. */
public final class BoardFiles {
    private static final int MBF_HEADER = 4;

    /** What spreadsheets and people put between cells, and a chat around them. */
    private static final String SEPARATORS = ",;|\"`";

    private BoardFiles() {}

    /** Given a file both as it is and decoded as text. The content tells the format, as a name may be anything. */
    public static Layout read(byte[] file, String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != 0x1a) {
                return readMbf(file);
            }
        }
        boolean exactMbf = file.length > MBF_HEADER && file.length == mbfLength(file) && file[2] < '*';
        return exactMbf ? readMbf(file) : readText(text);
    }

    private static int mbfLength(byte[] file) {
        return file.length < MBF_HEADER ? MBF_HEADER : MBF_HEADER + 2 * ((file[2] & 0xff) << 8 | (file[3] & 0xff));
    }

    private static Layout readMbf(byte[] file) {
        int expected = mbfLength(file);
        if (file.length != expected) {
            throw new Refusal(
                    file.length < expected ? "mines.bad.cut-off" : "mines.bad.too-long", file.length, expected);
        }
        Grid grid = gridOf(file[0] & 0xff, file[1] & 0xff);
        boolean[] mined = new boolean[grid.capacity()];
        for (int at = MBF_HEADER; at < file.length; at += 2) {
            int x = file[at] & 0xff;
            int y = file[at + 1] & 0xff;
            boolean outside = x >= grid.width() || y >= grid.height();
            if (outside || mined[grid.cell(x, y)]) {
                throw new Refusal(outside ? "mines.bad.off-board" : "mines.bad.twice", x + 1, y + 1);
            }
            mined[grid.cell(x, y)] = true;
        }
        return new Layout(grid, mined);
    }

    public static Layout readText(String text) {
        var rows = new ArrayList<String>();
        int number = 0;
        for (String line : TextInput.lines(text)) {
            String row = cellsOf(line);
            number++;
            if (row.isEmpty() || isTitle(row, number, rows.isEmpty())) {
                continue;
            }
            if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
                throw new Refusal(
                        "mines.bad.ragged", number, row.length(), rows.get(0).length());
            }
            rows.add(row);
        }
        if (rows.isEmpty()) {
            throw new Refusal("mines.bad.empty");
        }
        Grid grid = gridOf(rows.get(0).length(), rows.size());
        boolean[] mined = new boolean[grid.capacity()];
        for (int cell : grid.cells()) {
            mined[cell] = rows.get(grid.y(cell)).charAt(grid.x(cell)) == '*';
        }
        return new Layout(grid, mined);
    }

    private static String cellsOf(String line) {
        String typed = TextInput.keyword(line);
        var cells = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            if (c == '…') {
                cells.append("...");
            } else if (!TextInput.isSpace(c) && SEPARATORS.indexOf(c) < 0) {
                cells.append(c == '。' || c == '・' ? '.' : c);
            }
        }
        return cells.toString();
    }

    /** A line above the grid that is mostly words. A row with a slip in it is refused, not skipped as a title. */
    private static boolean isTitle(String row, int lineNumber, boolean aboveGrid) {
        int strangers = 0;
        int first = 0;
        for (int i = row.length() - 1; i >= 0; i--) {
            if (row.charAt(i) != '*' && row.charAt(i) != '.') {
                strangers++;
                first = i;
            }
        }
        if (strangers > 0 && !(aboveGrid && strangers * 2 > row.length())) {
            throw new Refusal("mines.bad.character", lineNumber, row.substring(first, first + 1));
        }
        return strangers > 0;
    }

    private static Grid gridOf(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.LONGEST_SIDE) {
            throw new Refusal("mines.bad.size", width, height, Size.LONGEST_SIDE);
        }
        return new Grid(width, height);
    }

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
