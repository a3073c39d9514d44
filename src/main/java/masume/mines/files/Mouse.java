package masume.mines.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.State;

/** Turns a replay's presses and releases into moves, by the rules that the programs which write them share. */
final class Mouse {
    private static final int MOST_CLICKS = 50_000;
    private static final int NOWHERE = -1;

    /** By the names that RAWVF gives them. EVF numbers them in this order from 1, and so does RMV the first seven. */
    enum Action {
        MV,
        LC,
        LR,
        RC,
        RR,
        MC,
        MR,
        /** A flag that was set before the start. */
        PF,
        /** Whichever of left and right is up goes down. */
        CC,
        /** That button goes down if it is up, and up if it is down. */
        L,
        R,
        M,
        /** The left button goes down with Shift, to chord. */
        SC,
        /** Question marks are switched on or off. */
        MT
    }

    private final String format;
    private final Round round;
    private final Grid grid;
    private final int cellSize;

    /** Our games have no flags before the first opening, so these follow it. */
    private final List<Move> earlyFlags = new ArrayList<>();

    private final Mark[] earlyMarks;

    private boolean questionMarks;
    private boolean chordsOnClick;
    private boolean left;
    private boolean right;
    private boolean middle;
    private boolean shift;

    /** A chord has been made, so the button that is still down does nothing when it goes up. */
    private boolean spent;

    /** Where the right button went down on an open cell. That is a click only if no chord comes of it. */
    private int idleRight = NOWHERE;

    private int startedAt;
    private int now;

    Mouse(String format, Layout layout, int cellSize, boolean questionMarks) {
        this.format = format;
        this.cellSize = cellSize;
        this.questionMarks = questionMarks;
        round = Round.fixed(layout, Round.NO_START);
        grid = layout.grid();
        earlyMarks = new Mark[grid.capacity()];
        Arrays.fill(earlyMarks, Mark.NONE);
    }

    /** A left click on an open cell then chords, as it does in Masume. */
    void setChordsOnClick(boolean chords) {
        chordsOnClick = chords;
    }

    /** The place is in pixels from the board's corner. */
    void on(Action action, int millis, int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x / cellSize < grid.width() && y / cellSize < grid.height();
        int cell = inside ? grid.cell(x / cellSize, y / cellSize) : NOWHERE;
        now = millis;
        switch (plain(action)) {
            case LC, SC -> pressLeft(action == Action.SC);
            case LR -> releaseLeft(cell);
            case RC -> pressRight(cell);
            case RR -> releaseRight(cell);
            case MC -> middle = true;
            case MR -> {
                middle = false;
                chord(cell);
                spent = left || right;
            }
            case PF -> flag(cell);
            case MT -> questionMarks = !questionMarks;
            default -> {}
        }
    }

    private Action plain(Action action) {
        return switch (action) {
            case CC -> left ? Action.RC : Action.LC;
            case L -> left ? Action.LR : Action.LC;
            case R -> right ? Action.RR : Action.RC;
            case M -> middle ? Action.MR : Action.MC;
            default -> action;
        };
    }

    private void pressLeft(boolean withShift) {
        left = true;
        shift = withShift;
        spent = false;
    }

    /** RMV leaves the first press out, so a release needs none. */
    private void releaseLeft(int cell) {
        if (left && (right || shift)) {
            chord(cell);
        } else if (!spent
                && chordsOnClick
                && cell != NOWHERE
                && round.game().field().isOpen(cell)) {
            chord(cell);
        } else if (!spent) {
            move(Move.Kind.OPEN, cell);
        }
        left = false;
        spent &= right;
    }

    private void pressRight(int cell) {
        right = true;
        if (!left && cell != NOWHERE && round.game().field().isOpen(cell)) {
            idleRight = cell;
        } else if (!left) {
            flag(cell);
        }
    }

    private void releaseRight(int cell) {
        if (left && right) {
            chord(cell);
        }
        flag(idleRight);
        idleRight = NOWHERE;
        right = false;
        spent &= left;
    }

    private void chord(int cell) {
        move(Move.Kind.CHORD, cell);
        // Elsewhere a blank can be chorded too. It has covered neighbours where flags once stood in an opening's way.
        if (cell != NOWHERE && isBlankWithoutFlags(cell)) {
            for (int offset : grid.around()) {
                if (grid.contains(cell + offset) && !round.game().field().isOpen(cell + offset)) {
                    move(Move.Kind.OPEN, cell + offset);
                }
            }
        }
        idleRight = NOWHERE;
        spent = true;
    }

    private boolean isBlankWithoutFlags(int cell) {
        MinesGame game = round.game();
        boolean blank = game.field().isOpen(cell) && game.cell(cell).count() == 0;
        for (int offset : grid.around()) {
            blank &= game.cell(cell + offset).mark() != Mark.FLAG;
        }
        return blank;
    }

    private void flag(int cell) {
        move(questionMarks ? Move.Kind.FLAG_OR_QUESTION : Move.Kind.FLAG, cell);
    }

    private void move(Move.Kind kind, int cell) {
        MinesGame game = round.game();
        if (game.clicks() + earlyFlags.size() > MOST_CLICKS) {
            throw new Refusal("mines.bad.replay-long", format, MOST_CLICKS);
        }
        if (cell != NOWHERE && game.state() == State.INIT) {
            moveBeforeStart(new Move(kind, cell, 0));
        } else if (cell != NOWHERE) {
            game.apply(new Move(kind, cell, Math.max(game.millis(), now - startedAt)));
        }
    }

    private void moveBeforeStart(Move move) {
        if (move.kind() == Move.Kind.OPEN && earlyMarks[move.cell()] != Mark.FLAG) {
            startedAt = now;
            round.game().apply(move);
            for (Move flag : earlyFlags) {
                round.game().apply(flag);
            }
        } else if (move.kind().isMark()) {
            earlyFlags.add(move);
            earlyMarks[move.cell()] = earlyMarks[move.cell()].next(questionMarks);
        }
    }

    /** Some programs have rules of their own, under which the same clicks would be another game. */
    Round finish(boolean saidToBeWon) {
        State state = round.game().state();
        if (state == State.INIT || (saidToBeWon && state != State.WIN)) {
            throw new Refusal(state == State.INIT ? "mines.bad.replay-empty" : "mines.bad.replay-rules", format);
        }
        return round;
    }

    boolean hasWon() {
        return round.game().state() == State.WIN;
    }

    boolean hasEnded() {
        return round.game().state().isOver();
    }
}
