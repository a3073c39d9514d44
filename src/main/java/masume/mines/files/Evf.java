package masume.mines.files;

import static java.util.Objects.requireNonNull;

import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Round;
import org.jspecify.annotations.Nullable;

/** A replay of Metasweeper, in version 0 to 4. */
final class Evf implements ReplayFile {
    private static final String NAME = "EVF";
    private static final int LATEST = 4;
    private static final int WON = 0x80;
    private static final int TRANSCODED = 0x08;

    private static final int LAST_MOUSE_EVENT = 12;
    private static final int SMALLEST_CELL = 5;
    private static final int LONGEST_MILLIS = 1_000_000_000;

    private final Mouse.Action[] actions = Mouse.Action.values();
    private final FileBytes in;
    private final int version;
    private final int summary;

    private final int height;
    private final int width;
    private final int mines;
    private final int cellSize;
    private final int mode;
    private final int afterHead;

    private @Nullable Mouse mouse;
    private @Nullable Mouse firstPass;
    private boolean questionMarks;
    private int millis;
    private int x;
    private int y;

    Evf(byte[] file) {
        in = new FileBytes(NAME, file);
        version = in.unsigned(1);
        summary = in.unsigned(1);
        in.skip(version < 3 ? 0 : 1);
        height = in.unsigned(1);
        width = in.unsigned(1);
        mines = in.unsigned(2);
        cellSize = in.unsigned(1);
        mode = in.unsigned(2);
        afterHead = in.position();
    }

    /** There is no signature, so the head must make sense. */
    static boolean begins(byte[] file) {
        if (file.length < 10 || file[0] < 0 || file[0] > LATEST) {
            return false;
        }
        var head = new Evf(file);
        return (head.summary & 7) == 0
                && head.mines < head.width * head.height
                && head.cellSize >= SMALLEST_CELL
                && (head.mode < 0x100 || head.mode == 0xffff);
    }

    /**
     * The bit for question marks means "off" in the specification and "on" in the library that writes the files. So a
     * game is played again with them if it does not end as it should without.
     */
    @Override
    public boolean readEvent() {
        Mouse playing = mouse == null ? begin() : mouse;
        mouse = playing;
        if (version == LATEST ? readDifference(playing) : readPlace(playing)) {
            return true;
        }
        boolean isAsSaid = (summary & WON) == 0 ? playing.hasEnded() : playing.hasWon();
        if (questionMarks) {
            mouse = isAsSaid ? playing : firstPass;
        }
        if (isAsSaid || questionMarks) {
            return false;
        }
        firstPass = playing;
        questionMarks = true;
        mouse = begin();
        return true;
    }

    @Override
    public Round finish() {
        return requireNonNull(mouse).finish((summary & WON) != 0);
    }

    private Mouse begin() {
        in.goTo(afterHead);
        millis = 0;
        x = 0;
        y = 0;
        skipWords();
        var fresh = new Mouse(NAME, readLayout(), cellSize, questionMarks);
        if (version == LATEST) {
            skipTexts(in.unsigned(2));
        }
        return fresh;
    }

    private boolean readPlace(Mouse playing) {
        int kind = in.unsigned(1);
        if (kind == 0 || kind == 0xff) {
            return false;
        }
        in.check(kind <= LAST_MOUSE_EVENT);
        playing.on(actions[kind - 1], in.unsigned(3), in.unsigned(2), in.unsigned(2));
        return true;
    }

    /** The 3BV and the time, which the moves give too, and all that tells who played when. */
    private void skipWords() {
        if (version == LATEST) {
            in.skip(2 + 4 + 2 + 8 + 8);
            skipTexts((summary & TRANSCODED) == 0 ? 4 : 6);
            in.skip(in.unsigned(2));
        } else {
            in.skip(2 + 3);
            skipTexts(version < 2 ? 7 : 8);
        }
    }

    private void skipTexts(int count) {
        for (int i = 0; i < count; i++) {
            in.skipPast(0);
        }
    }

    private Layout readLayout() {
        Grid grid = BoardFiles.gridOf(width, height);
        boolean[] mined = new boolean[grid.capacity()];
        int count = 0;
        for (int i = 0; i < width * height; i++) {
            mined[grid.cells()[i]] = (in.peek(i / 8) & (0x80 >> (i % 8))) != 0;
            count += mined[grid.cells()[i]] ? 1 : 0;
        }
        in.check(count == mines);
        in.skip((width * height + 7) / 8);
        return new Layout(grid, mined);
    }

    private boolean readDifference(Mouse playing) {
        int kind = in.unsigned(1);
        if (kind == 0) {
            return false;
        }
        millis += in.unsigned(kind == 0xff ? 2 : 1);
        in.check(millis < LONGEST_MILLIS);
        if (kind <= LAST_MOUSE_EVENT) {
            x += in.signedShort();
            y += in.signedShort();
            playing.on(actions[kind - 1], millis, x, y);
        } else {
            skipOtherEvent(kind);
        }
        return true;
    }

    /** What a cell now shows, a figure or a text of the program's own, the game's state, or a pause. */
    private void skipOtherEvent(int kind) {
        if (kind >= 100 && kind <= 121) {
            in.skip(2);
        } else if (kind == 200) {
            in.skip(2 + 8);
        } else if (kind == 201) {
            in.skip(2);
            skipTexts(1);
        } else {
            in.check((kind >= 81 && kind <= 99) || kind == 0xff);
        }
    }
}
