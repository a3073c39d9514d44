package masume.blocks.bot;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.blocks.versus.Attack;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * A beam search through the pieces in sight. It extends each line by every placement of the next piece and of the spare
 * one, and keeps the best few. A step extends one line, so the work is the same on any machine.
 */
final class Search implements Work {
    /** A clear counts for less the later it comes, in hundredths, or the bot could put it off for ever. */
    private static final int LOSS_PER_PIECE = 3;

    /** For a stack that the waiting garbage would push into the entry. */
    private static final int DOOM = -100_000;

    private final Judge judge = new Judge();
    private final Stack tried = new Stack();

    /** With an empty hold, the piece in play is the spare one: playing the next in its place is just what hold does. */
    private final List<Shape> queue;

    private final Piece inPlay;
    private final boolean canHold;
    private final Reach reach;
    private final int depth;
    private final int width;
    private List<Line> lines = new ArrayList<>();
    private Beam longer;
    private int length;
    private int extended;

    Search(Game game, int incoming, boolean sinks, int depth, int width) {
        Shape held = game.held();
        inPlay = game.piece();
        canHold = game.canHold();
        queue = game.previews();
        if (held != null) {
            queue.add(0, inPlay.shape());
        }
        this.depth = Math.min(depth, queue.size());
        this.width = width;
        reach = new Reach(sinks);
        longer = new Beam(width);
        Tally tally = game.tally();
        lines.add(new Line(
                null,
                Stack.of(game.field()),
                held == null ? inPlay.shape() : held,
                tally.chain() > 0,
                tally.combo(),
                incoming,
                0,
                0));
    }

    @Override
    public boolean step() {
        Line line = lines.get(extended++);
        Shape next = queue.get(length);
        extend(line, next, line.spare());
        if (next != line.spare()) {
            extend(line, line.spare(), next);
        }
        if (extended < lines.size()) {
            return true;
        }
        if (longer.lines().isEmpty()) {
            return false;
        }
        lines = longer.lines();
        longer = new Beam(width);
        extended = 0;
        return ++length < depth;
    }

    /** Once the work is done: how the best line begins, at rank 0, or a worse one. Null if every placement loses. */
    @Nullable
    Move move(int rank) {
        return lines.get(Math.min(rank, lines.size() - 1)).first();
    }

    private void extend(Line line, Shape shape, Shape spare) {
        boolean isInPlay = length == 0 && shape == inPlay.shape();
        if (isInPlay || length > 0 || canHold) {
            Piece start = isInPlay ? inPlay : Piece.entering(shape, Field.VISIBLE_ROWS);
            reach.find(line.stack(), start, (turns, x, y, spin) -> {
                if (y < Field.VISIBLE_ROWS) {
                    weigh(line, new Piece(shape, turns, x, y), spin, spare);
                }
            });
        }
    }

    private void weigh(Line line, Piece place, Spin spin, Shape spare) {
        int rows = tried.copyFrom(line.stack()).place(place.form(), place.x(), place.y());
        boolean difficult = spin.isDifficultWith(rows);
        boolean backToBack = rows == 0 ? line.backToBack() : difficult;
        int combo = rows == 0 ? 0 : line.combo() + 1;
        int attack = Attack.of(rows, spin, rows > 0 && tried.isEmpty(), difficult && line.backToBack(), combo);
        int incoming = Math.max(0, line.incoming() - attack);
        int earned = line.earned()
                + Judge.ofPlacement(place.shape(), rows, spin, attack) * (100 - LOSS_PER_PIECE * length) / 100
                + (blocksEntry(rows == 0 ? incoming : 0) ? DOOM : 0);
        int value = earned + Judge.ofReserves(backToBack, spare) + judge.ofStack(tried, incoming);
        if (longer.wouldTake(value)) {
            Move first = line.first() == null ? new Move(place, spin) : line.first();
            longer.add(new Line(first, new Stack().copyFrom(tried), spare, backToBack, combo, incoming, earned, value));
        }
    }

    private boolean blocksEntry(int rising) {
        int middle = tried.column(3) | tried.column(4) | tried.column(5) | tried.column(6);
        return middle >> Math.max(0, Field.VISIBLE_ROWS - rising) != 0;
    }
}
