package masume.mines.files;

import masume.core.Refusal;
import masume.mines.Grid;

/** Reads a replay's bytes, highest first. It checks every bound itself, and each refusal names the format. */
final class FileBytes {
    private final String format;
    private final byte[] bytes;
    private int position;

    FileBytes(String format, byte[] bytes) {
        this.format = format;
        this.bytes = bytes;
    }

    /** Whether a file has these ASCII characters at that place. */
    static boolean has(byte[] file, int place, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (place + i >= file.length || file[place + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int position() {
        return position;
    }

    /** To a place that has been passed. */
    void goTo(int place) {
        position = place;
    }

    /** The byte so far ahead, which stays unread. */
    int peek(int ahead) {
        if (ahead >= bytes.length - position) {
            throw new Refusal("mines.bad.replay-cut-off", format);
        }
        return bytes[position + ahead] & 0xff;
    }

    int unsigned(int length) {
        int value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | peek(0);
            position++;
        }
        return value;
    }

    int signedShort() {
        return (short) unsigned(2);
    }

    void skip(int length) {
        if (length > 0) {
            peek(length - 1);
            position += length;
        }
    }

    /** Up to and over the next byte with this value. */
    void skipPast(int end) {
        while (peek(0) != end) {
            position++;
        }
        position++;
    }

    void check(boolean intact) {
        if (!intact) {
            throw new Refusal("mines.bad.replay-damaged", format, position);
        }
    }

    /** Marks a mine, which must lie on the board and be the only one there. */
    void lay(Grid grid, boolean[] mined, int x, int y) {
        check(x >= 0 && x < grid.width() && y >= 0 && y < grid.height() && !mined[grid.cell(x, y)]);
        mined[grid.cell(x, y)] = true;
    }
}
