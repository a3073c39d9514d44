package masume.mines.files;

import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Round;
import masume.mines.Size;

/** A replay of Minesweeper Arbiter. */
final class Avf implements ReplayFile {
    private static final String NAME = "AVF";
    private static final int LEVEL_AT = 5;
    private static final int BEGINNER = 3;
    private static final int CUSTOM = 6;
    private static final int QUESTION_MARKS_ON = 17;
    private static final int CELL_SIZE = 16;

    private final FileBytes in;
    private final Mouse mouse;

    /** There is no signature. A file that ends before its text is known by a version of Arbiter and a binary byte. */
    static boolean begins(byte[] file) {
        return file.length > LEVEL_AT
                && file[LEVEL_AT] >= BEGINNER
                && file[LEVEL_AT] <= CUSTOM
                && (textAt(file, LEVEL_AT) < file.length || (file[0] >= 35 && file[0] <= 52 && hasMinesSoFar(file)));
    }

    private static boolean hasMinesSoFar(byte[] file) {
        for (int at = LEVEL_AT + 1; at < Math.min(file.length, LEVEL_AT + 21) && file[LEVEL_AT] != CUSTOM; at++) {
            if (file[at] < 1 || file[at] > 30) {
                return false;
            }
        }
        return true;
    }

    /** Where "[", a level and "|" come, or the file's end. The check bytes before it may hold a stray bracket. */
    private static int textAt(byte[] file, int from) {
        for (int at = from; at + 2 < file.length; at++) {
            if (file[at] == '[' && file[at + 1] >= '0' && file[at + 1] <= '3' && file[at + 2] == '|') {
                return at;
            }
        }
        return file.length;
    }

    Avf(byte[] file) {
        in = new FileBytes(NAME, file);
        Layout layout = readLayout(in);
        in.skip(textAt(file, in.position()) - 2 - in.position());
        mouse = new Mouse(NAME, layout, CELL_SIZE, in.peek(0) == QUESTION_MARKS_ON);
        in.skip(2);
        in.skipPast(']');
        // The first event is the one in second 1, which is what Arbiter calls the start.
        while (in.peek(2) != 1 || in.peek(1) > 1) {
            in.skip(1);
        }
    }

    @Override
    public boolean readEvent() {
        if (in.peek(2) == 0 && in.peek(6) == 0) {
            return false;
        }
        int seconds = (in.peek(6) << 8 | in.peek(2)) - 1;
        int x = in.peek(1) << 8 | in.peek(3);
        int y = in.peek(5) << 8 | in.peek(7);
        mouse.on(actionOf(in.peek(0)), seconds * 1000 + in.peek(4) * 10, x, y);
        in.skip(8);
        return true;
    }

    @Override
    public Round finish() {
        return mouse.finish(false);
    }

    private static Layout readLayout(FileBytes in) {
        in.skip(LEVEL_AT);
        Size size = switch (in.unsigned(1)) {
            case BEGINNER -> new Size(8, 8, 10);
            case BEGINNER + 1 -> Level.INTERMEDIATE.size();
            case BEGINNER + 2 -> Level.EXPERT.size();
            default -> new Size(in.unsigned(1) + 1, in.unsigned(1) + 1, in.unsigned(2));
        };
        Grid grid = size.grid();
        boolean[] mined = new boolean[grid.capacity()];
        for (int i = 0; i < size.mines(); i++) {
            int y = in.unsigned(1) - 1;
            in.lay(grid, mined, in.unsigned(1) - 1, y);
        }
        return new Layout(grid, mined);
    }

    private static Mouse.Action actionOf(int kind) {
        return switch (kind) {
            case 3 -> Mouse.Action.LC;
            case 5, 21 -> Mouse.Action.LR;
            case 9 -> Mouse.Action.RC;
            case 17, 145 -> Mouse.Action.RR;
            case 33 -> Mouse.Action.MC;
            case 65, 193 -> Mouse.Action.MR;
            case 11 -> Mouse.Action.SC;
            default -> Mouse.Action.MV;
        };
    }
}
