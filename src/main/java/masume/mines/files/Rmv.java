package masume.mines.files;

import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Round;

/** A replay of Viennasweeper, in version 1 or 2. Real files misstate their own size, so that is not checked. */
final class Rmv implements ReplayFile {
    private static final String NAME = "RMV";
    private static final int LAST_MOUSE_EVENT = 7;
    private static final int LOST = 15;
    private static final int WON = 16;
    private static final int ABANDONED = 17;
    private static final int SHORT_MOVE = 28;

    private final FileBytes in;
    private final boolean first;
    private final Mouse.Action[] actions = Mouse.Action.values();
    private final Mouse mouse;
    private int code;

    Rmv(byte[] file) {
        in = new FileBytes(NAME, file);
        in.skip(4);
        int version = in.unsigned(2);
        if (version != 1 && version != 2) {
            throw new Refusal("mines.bad.replay-version", NAME, version);
        }
        first = version == 1;
        mouse = readHead();
    }

    static boolean begins(byte[] file) {
        return FileBytes.has(file, 0, "*rmv");
    }

    private Mouse readHead() {
        in.skip(first ? 4 : 6);
        int words = (first ? in.unsigned(2) : 0) + in.unsigned(2) + in.unsigned(2);
        int boardLength = in.unsigned(2);
        int flagsLength = in.unsigned(2);
        int propertiesLength = in.unsigned(2);
        int extensionsLength = first ? 0 : in.unsigned(2);
        in.skip(6 + words);
        int boardEnd = in.position() + boardLength;
        Layout layout = readLayout();
        in.skip(boardEnd - in.position());

        int cellSize = first ? 16 : in.peek(flagsLength + 6);
        in.check(cellSize > 0 && propertiesLength >= (first ? 1 : 7));
        var made = new Mouse(NAME, layout, cellSize, in.peek(flagsLength) != 0);
        for (int flags = flagsLength == 0 ? 0 : in.unsigned(2); flags > 0; flags--) {
            made.on(Mouse.Action.PF, 0, in.unsigned(1) * cellSize, in.unsigned(1) * cellSize);
        }
        in.skip(propertiesLength + extensionsLength);
        return made;
    }

    private Layout readLayout() {
        in.skip(4);
        Grid grid = BoardFiles.gridOf(in.unsigned(1), in.unsigned(1));
        boolean[] mined = new boolean[grid.capacity()];
        for (int mines = in.unsigned(2); mines > 0; mines--) {
            in.lay(grid, mined, in.unsigned(1), in.unsigned(1));
        }
        return new Layout(grid, mined);
    }

    @Override
    public boolean readEvent() {
        code = in.unsigned(1);
        if (code >= LOST && code <= ABANDONED) {
            return false;
        }
        in.check(code <= SHORT_MOVE && code != LAST_MOUSE_EVENT + 1);
        if (code == 0 || code > LAST_MOUSE_EVENT) {
            in.skip(code == 0 ? 4 : 2);
        } else {
            int millis = in.unsigned(3);
            in.skip(1);
            // Version 1 measures from the window's corner.
            mouse.on(
                    actions[code - 1],
                    millis,
                    in.signedShort() - (first ? 12 : 0),
                    in.signedShort() - (first ? 56 : 0));
        }
        return true;
    }

    @Override
    public Round finish() {
        return mouse.finish(code == WON);
    }
}
