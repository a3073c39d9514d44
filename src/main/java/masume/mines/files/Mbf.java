package masume.mines.files;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import org.jspecify.annotations.Nullable;

/** A board as bytes: its sides, the number of mines, and the place of each. */
final class Mbf {
    private static final int HEADER = 4;
    private static final String HEXADECIMAL = "0123456789abcdef";

    private Mbf() {}

    /** A text can have the right length too, but its mines would not lie on the board. */
    static boolean isWhole(byte[] file) {
        return file.length == lengthOf(file) && begins(file);
    }

    private static int lengthOf(byte[] file) {
        return file.length < HEADER ? HEADER : HEADER + 2 * ((file[2] & 0xff) << 8 | (file[3] & 0xff));
    }

    /** MBF has no signature, so a file counts as a damaged one only if its header and its mines make sense. */
    private static boolean begins(byte[] file) {
        if (file.length < HEADER
                || Math.min(file[0], file[1]) < 1
                || lengthOf(file) == HEADER
                || lengthOf(file) >= HEADER + 2 * file[0] * file[1]) {
            return false;
        }
        boolean[] mined = new boolean[file[0] * file[1]];
        for (int at = HEADER; at + 1 < Math.min(file.length, lengthOf(file)); at += 2) {
            int x = file[at] & 0xff;
            int y = file[at + 1] & 0xff;
            if (x >= file[0] || y >= file[1] || mined[y * file[0] + x]) {
                return false;
            }
            mined[y * file[0] + x] = true;
        }
        return file.length < 2 * lengthOf(file);
    }

    static Layout read(byte[] file) {
        int expected = lengthOf(file);
        if (file.length != expected) {
            if (!begins(file)) {
                throw new Refusal("mines.bad.unknown");
            }
            throw new Refusal(
                    file.length < expected ? "mines.bad.cut-off" : "mines.bad.too-long", file.length, expected);
        }
        Grid grid = BoardFiles.gridOf(file[0] & 0xff, file[1] & 0xff);
        boolean[] mined = new boolean[grid.capacity()];
        for (int at = HEADER; at < file.length; at += 2) {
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

    /** Llamasweeper copies the bytes as pairs of hexadecimal digits. Null if the text is anything else. */
    static byte @Nullable [] bytesIn(String text) {
        List<String> pairs = TextInput.words(TextInput.fold(text).replace('`', ' '));
        byte[] bytes = new byte[pairs.size()];
        for (int i = 0; i < bytes.length; i++) {
            String pair = pairs.get(i);
            if (pair.length() != 2
                    || HEXADECIMAL.indexOf(pair.charAt(0)) < 0
                    || HEXADECIMAL.indexOf(pair.charAt(1)) < 0) {
                return null;
            }
            bytes[i] = (byte) (HEXADECIMAL.indexOf(pair.charAt(0)) << 4 | HEXADECIMAL.indexOf(pair.charAt(1)));
        }
        return begins(bytes) ? bytes : null;
    }
}
