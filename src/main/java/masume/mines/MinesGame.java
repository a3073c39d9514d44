package masume.mines;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/** A field, the state that it is in, and the moves that led there. */
public final class MinesGame implements CellSource {
    private final List<Move> moves = new ArrayList<>();
    private final Minefield field;
    private final LayoutSource source;
    private State state = State.INIT;

    public MinesGame(Size size, LayoutSource source) {
        this.field = new Minefield(size);
        this.source = source;
    }

    /** A fixed layout is used as it is, so the first click may lose. */
    public MinesGame(Layout layout) {
        this(layout.size(), firstCell -> layout);
    }

    /** Every move from the first opening to the end is kept, since even an idle one counts as a click. */
    public void apply(Move move) {
        if (!state.isOver()) {
            state = state.apply(move, field, source);
            if (state != State.INIT) {
                moves.add(move);
            }
        }
    }

    public State state() {
        return state;
    }

    public Minefield field() {
        return field;
    }

    @Override
    public Cell cell(int cell) {
        return field.cell(cell, state.isOver());
    }

    /** As a counter shows it: every flag is taken for a mine. */
    public int minesLeft() {
        return state == State.WIN ? 0 : field.size().mines() - field.flags();
    }

    public int clicks() {
        return moves.size();
    }

    public boolean usedFlags() {
        for (Move move : moves) {
            if (move.kind().isMark()) {
                return true;
            }
        }
        return false;
    }

    public Move move(int index) {
        return moves.get(index);
    }

    /** The time of the last move: once the game is over, its length. */
    public int millis() {
        return moves.isEmpty() ? 0 : moves.get(moves.size() - 1).millis();
    }

    /** The same game after only so many of its moves. It must have begun. */
    public MinesGame rewound(int clicks) {
        var earlier = new MinesGame(requireNonNull(field.layout()));
        for (int i = 0; i < clicks; i++) {
            earlier.apply(moves.get(i));
        }
        return earlier;
    }
}
