package masume.mines.files;

import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Size;

/** Reads a board as other programs exchange it: MBF, and a text grid with {@code *} for a mine and {@code .} for none. */
public final class BoardFiles {
    private static final int MBF_HEADER = 4;

    private BoardFiles() {}

    static boolean isBinary(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != 0x1a) {
                return true;
            }
        }
        return false;
    }

    /** A text can have the right length too, but its mines would not lie on the board. */
    static boolean isWholeMbf(byte[] file) {
        return file.length == mbfLength(file) && beginsAsMbf(file);
    }

    private static int mbfLength(byte[] file) {
        return file.length < MBF_HEADER ? MBF_HEADER : MBF_HEADER + 2 * ((file[2] & 0xff) << 8 | (file[3] & 0xff));
    }

    /** MBF has no signature, so a file counts as a damaged one only if its header and its mines make sense. */
    private static boolean beginsAsMbf(byte[] file) {
        if (file.length < MBF_HEADER
                || Math.min(file[0], file[1]) < 1
                || mbfLength(file) == MBF_HEADER
                || mbfLength(file) >= MBF_HEADER + 2 * file[0] * file[1]) {
            return false;
        }
        boolean[] mined = new boolean[file[0] * file[1]];
        for (int at = MBF_HEADER; at + 1 < Math.min(file.length, mbfLength(file)); at += 2) {
            int x = file[at] & 0xff;
            int y = file[at + 1] & 0xff;
            if (x >= file[0] || y >= file[1] || mined[y * file[0] + x]) {
                return false;
            }
            mined[y * file[0] + x] = true;
        }
        return file.length < 2 * mbfLength(file);
    }

    static Layout readMbf(byte[] file) {
        int expected = mbfLength(file);
        if (file.length != expected) {
            if (!beginsAsMbf(file)) {
                throw new Refusal("mines.bad.unknown");
            }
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
        return GridText.read(text);
    }

    static Grid gridOf(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.LONGEST_SIDE) {
            throw new Refusal("mines.bad.size", width, height, Size.LONGEST_SIDE);
        }
        return new Grid(width, height);
    }
}
