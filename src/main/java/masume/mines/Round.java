package masume.mines;

import static java.util.Objects.requireNonNull;

import masume.core.ByteWriter;
import masume.core.Envelope;
import org.jspecify.annotations.Nullable;

/** A game with all that is saved or shared beside its moves: where its board came from, the clock, and any help. */
public final class Round {
    public static final int NO_START = 0;

    static final Envelope ENVELOPE = new Envelope("m", 1);

    private final Origin origin;

    private MinesGame game;
    private @Nullable Layout layout;
    private int start;
    private int begunAt = NO_START;
    private int millis;
    private boolean helped;

    public Round(Size size, Origin origin) {
        this.origin = origin;

        this.game = new MinesGame(size, firstCell -> requireNonNull(layout));
    }

    public static Round fixed(Layout layout, int start) {
        var round = new Round(layout.size(), Origin.FIXED);
        round.lay(layout, start);
        return round;
    }

    /** A no-guess board has a start, the one cell from which the promise holds. */
    public void lay(Layout mines, int startCell) {
        layout = mines;
        start = startCell;
    }

    public MinesGame game() {
        return game;
    }

    public Size size() {
        return game.field().size();
    }

    public Origin origin() {
        return origin;
    }

    public @Nullable Layout layout() {
        return layout;
    }

    public int start() {
        return start;
    }

    public boolean isNoGuess() {
        return start != NO_START;
    }

    /** The clock as it was saved. */
    public int millis() {
        return millis;
    }

    public boolean isHelped() {
        return helped;
    }

    public void acceptHelp() {
        helped = true;
    }

    public boolean setsRecords() {
        return origin instanceof Origin.Chance && !helped;
    }

    public void undo() {
        helped = true;
        game = game.rewound(game.clicks() - 1);
    }

    /** The same board, unplayed. The round must have one. */
    public Round again() {
        Round again = fixed(requireNonNull(layout), start);
        again.noteBegunAt(game.clicks() > 0 ? game.move(0).cell() : begunAt);
        return again;
    }

    /** Where this board was begun when it was played before, or {@link #NO_START}. It is advice, and no part of the format. */
    public int begunAt() {
        return begunAt;
    }

    /** Anything but a safe cell of the board is ignored. */
    public void noteBegunAt(int cell) {
        if (layout != null && layout.grid().contains(cell) && !layout.isMine(cell)) {
            begunAt = cell;
        }
    }

    public String encode(int clockMillis) {
        Size size = size();
        var out = new ByteWriter().number(size.width()).number(size.height()).number(size.mines());
        writeOrigin(out).flag(helped).flag(layout != null);
        if (layout != null) {
            int[] cells = layout.grid().cells();
            for (int i = 0; i < cells.length; i += 8) {
                int bits = 0;
                for (int bit = 0; bit < 8 && i + bit < cells.length; bit++) {
                    bits |= layout.isMine(cells[i + bit]) ? 1 << bit : 0;
                }
                out.octet(bits);
            }
            out.number(start).number(game.clicks());
            for (int i = 0; i < game.clicks(); i++) {
                Move move = game.move(i);
                out.number(move.cell() << 2 | move.kind().ordinal());
                out.number(move.millis() - (i == 0 ? 0 : game.move(i - 1).millis()));
            }
            out.number(Math.max(0, clockMillis - game.millis()));
        }
        return ENVELOPE.wrap(out);
    }

    public static Round decode(String text) {
        var reader = new RoundReader(text);
        reader.finish();
        return reader.round();
    }

    void setMillis(int saved) {
        millis = saved;
    }

    private ByteWriter writeOrigin(ByteWriter out) {
        if (origin instanceof Origin.Seeded seeded) {
            return out.number(1).number(seeded.seed());
        }
        if (origin instanceof Origin.Daily daily) {
            return out.number(3).number(daily.day().number());
        }
        return out.number(origin instanceof Origin.Fixed ? 2 : 0).number(0);
    }
}
