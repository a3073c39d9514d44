package masume.mines.files;

import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Layout;
import masume.mines.Round;

/** Tells the formats apart by their content, as a file's name may be anything. */
public final class Imports {
    private static final int LARGEST_GRID_KILOBYTES = 256;

    private Imports() {}

    /** Given a file both as it is and decoded as text. Pasted text has no bytes. */
    public static Imported read(byte[] file, String text) {
        if (Mbf.isWhole(file)) {
            return board(Mbf.read(file));
        } else if (Rmv.begins(file)) {
            return replay(Rmv.read(file));
        } else if (Avf.begins(file)) {
            return replay(Avf.read(file));
        } else if (Evf.begins(file)) {
            return replay(Evf.read(file));
        } else if (Rawvf.begins(text)) {
            return replay(Rawvf.read(text));
        }
        return file.length > 0 && BoardFiles.isBinary(text) ? board(Mbf.read(file)) : readText(text);
    }

    private static Imported readText(String text) {
        if (TextInput.trim(text).isEmpty()) {
            throw new Refusal("mines.bad.empty");
        }
        Imported linked = BoardLinks.read(text);
        if (linked != null) {
            return linked;
        }
        if (text.length() > LARGEST_GRID_KILOBYTES * 1024) {
            throw new Refusal("mines.bad.large-text", LARGEST_GRID_KILOBYTES);
        }
        Imported position = PositionFiles.read(text);
        return position != null ? position : board(BoardFiles.readText(text));
    }

    static Imported board(Layout layout) {
        return new Imported(
                Imported.Kind.BOARD, Round.fixed(layout, Round.NO_START).encode(0));
    }

    private static Imported replay(Round round) {
        return new Imported(Imported.Kind.REPLAY, round.encode(0));
    }
}
