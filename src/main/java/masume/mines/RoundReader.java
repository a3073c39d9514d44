package masume.mines;

import static java.util.Objects.requireNonNull;

import masume.core.ByteReader;
import masume.core.Day;
import masume.core.EnvelopeReader;
import masume.core.Refusal;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** Reads a saved or shared round. One of ordinary length takes a single step. */
public final class RoundReader implements Work {
    private static final int MOST_MOVES = 200_000;
    private static final int MOVES_PER_STEP = 5000;

    /** Two hundred a second, and enough to spare for a click on every cell. */
    private static final int MILLIS_PER_MOVE = 5;

    private static final int SPARE_MOVES = 20_000;

    private final Move.Kind[] kinds = Move.Kind.values();
    private final EnvelopeReader envelope;
    private ByteReader in = new ByteReader(new byte[0]);
    private @Nullable Round round;
    private int moves;
    private int made;
    private int millis;

    public RoundReader(CharSequence text) {
        envelope = Round.ENVELOPE.reader(text);
    }

    /** The work must be done. */
    public Round round() {
        return requireNonNull(round);
    }

    @Override
    public boolean step() {
        if (envelope.step()) {
            return true;
        }
        if (round == null) {
            in = envelope.content();
            round = readBoard();
        }
        for (int goal = Math.min(moves, made + MOVES_PER_STEP); made < goal; made++) {
            readMove(round.game());
        }
        if (made == moves) {
            round.setMillis(round.layout() == null ? 0 : millis + in.number(0, Integer.MAX_VALUE - millis));
            in.end();
        }
        return made < moves;
    }

    @Override
    public int percent() {
        return 100 * made / (moves + 1);
    }

    private Round readBoard() {
        var read = new Round(new Size(in.number(), in.number(), in.number()), readOrigin());
        if (in.flag()) {
            read.acceptHelp();
        }
        if (in.flag()) {
            Layout layout = readLayout(read.game().field().grid());
            int start = in.number();
            Refusal.checkIntact(layout.size().mines() == read.size().mines()
                    && (start == Round.NO_START || layout.grid().contains(start)));
            read.lay(layout, start);
            moves = in.upTo(MOST_MOVES, "data.too-many-moves", 1);
        }
        return read;
    }

    private Origin readOrigin() {
        int kind = in.number(0, 3);
        int detail = in.number();
        return switch (kind) {
            case 0 -> Origin.CHANCE;
            case 1 -> new Origin.Seeded(detail);
            case 2 -> Origin.FIXED;
            default -> new Origin.Daily(new Day(detail));
        };
    }

    private Layout readLayout(Grid grid) {
        boolean[] mined = new boolean[grid.capacity()];
        int bits = 0;
        for (int i = 0; i < grid.cells().length; i++) {
            bits = i % 8 == 0 ? in.octet() : bits >> 1;
            mined[grid.cells()[i]] = (bits & 1) != 0;
        }
        return new Layout(grid, mined);
    }

    private void readMove(MinesGame game) {
        int packed = in.number();
        Refusal.checkIntact(game.field().grid().contains(packed >> 2));
        millis += in.number(0, Integer.MAX_VALUE - millis);
        if (made > SPARE_MOVES + millis / MILLIS_PER_MOVE) {
            throw new Refusal("data.inhuman");
        }
        game.apply(new Move(kinds[packed & 3], packed >> 2, millis));
    }
}
