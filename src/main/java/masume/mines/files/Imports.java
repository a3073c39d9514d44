package masume.mines.files;

import static java.util.Objects.requireNonNull;

import masume.core.Refusal;
import masume.core.Stages;
import masume.core.TextInput;
import masume.core.Work;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.RoundReader;
import org.jspecify.annotations.Nullable;

/** Reads a file or a pasted text. It tells the formats apart by their content, as a file's name may be anything. */
public final class Imports implements Work {
    private static final int LARGEST_GRID_KILOBYTES = 256;
    private static final int LONGEST_LINK = 2 << 20;
    private static final int EVENTS_PER_STEP = 200;

    /** So much of a file tells whether it is text. */
    private static final int HEAD_CHARACTERS = 65_536;

    private final Stages stages = new Stages();
    private @Nullable Imported imported;

    /** Given a file both as it is and decoded as text. Pasted text has no bytes. */
    public Imports(byte[] file, CharSequence text) {
        stages.next(() -> false, () -> begin(file, text));
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done. */
    public Imported imported() {
        return requireNonNull(imported);
    }

    private void begin(byte[] file, CharSequence text) {
        if (Mbf.isWhole(file)) {
            imported = board(Mbf.read(file));
        } else if (Rmv.begins(file)) {
            play(new Rmv(file));
        } else if (Avf.begins(file)) {
            play(new Avf(file));
        } else if (Evf.begins(file)) {
            play(new Evf(file));
        } else if (Rawvf.begins(text)) {
            play(new Rawvf(text));
        } else if (file.length > 0
                && BoardFiles.isBinary(text.subSequence(0, Math.min(text.length(), HEAD_CHARACTERS))
                        .toString())) {
            UnreadFormats.refuseFile(file);
            imported = board(Mbf.read(file));
        } else if (text.length() > LONGEST_LINK) {
            throw new Refusal("mines.bad.large-text", LARGEST_GRID_KILOBYTES);
        } else {
            String whole = text.toString();
            stages.next(() -> false, () -> readLinkOrText(whole));
        }
    }

    private void play(ReplayFile replay) {
        Work events = () -> {
            boolean more = true;
            for (int i = 0; i < EVENTS_PER_STEP && more; i++) {
                more = replay.readEvent();
            }
            return more;
        };
        stages.next(
                events,
                () -> imported =
                        new Imported(Imported.Kind.REPLAY, replay.finish().encode(0)));
    }

    private void readLinkOrText(String text) {
        boolean large = text.length() > LARGEST_GRID_KILOBYTES * 1024;
        Imported own = BoardLinks.ownIn(large ? text : TextInput.narrow(text));
        if (own != null) {
            stages.next(new RoundReader(own.content()), () -> imported = own);
        } else if (large) {
            throw new Refusal("mines.bad.large-text", LARGEST_GRID_KILOBYTES);
        } else if (TextInput.trim(text).isEmpty()) {
            throw new Refusal("mines.bad.empty");
        } else {
            stages.next(() -> false, () -> readText(text));
        }
    }

    private void readText(String text) {
        UnreadFormats.refuseText(text);
        byte[] bytes = Mbf.bytesIn(text);
        imported = bytes == null ? BoardLinks.read(text) : board(Mbf.read(bytes));
        imported = imported == null ? PositionFiles.read(text) : imported;
        if (imported == null) {
            stages.next(() -> false, () -> imported = board(BoardFiles.readText(text)));
        }
    }

    static Imported board(Layout layout) {
        return new Imported(
                Imported.Kind.BOARD, Round.fixed(layout, Round.NO_START).encode(0));
    }
}
