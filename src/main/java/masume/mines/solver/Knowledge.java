package masume.mines.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.solver.odds.Clue;
import masume.mines.solver.odds.Odds;
import org.jspecify.annotations.Nullable;

/** The numbers that are showing and the cells that have been decided, with the rules that need one or two numbers. */
public final class Knowledge {
    private static final int NO_NUMBER = -1;

    private final Grid grid;
    private final boolean[] undecided;
    private final boolean[] mine;
    private final int[] number;
    private final int[] minesAround;
    private final int[] undecidedAround;

    /** Numbers whose surroundings have changed since each kind of rule last looked at them. */
    private final CellStack forSingles;

    private final CellStack forPairs;
    private final boolean knowsTotal;
    private int cellsLeft;
    private int minesLeft;

    public Knowledge(Grid grid, int mines) {
        this.grid = grid;
        int capacity = grid.capacity();
        undecided = new boolean[capacity];
        mine = new boolean[capacity];
        number = new int[capacity];
        minesAround = new int[capacity];
        undecidedAround = new int[capacity];
        forSingles = new CellStack(capacity);
        forPairs = new CellStack(capacity);
        cellsLeft = grid.cells().length;
        minesLeft = mines;
        knowsTotal = mines != Position.UNKNOWN_TOTAL;
        Arrays.fill(number, NO_NUMBER);
        for (int cell : grid.cells()) {
            undecided[cell] = true;
            for (int offset : grid.around()) {
                undecidedAround[cell + offset]++;
            }
        }
    }

    /** Only the open numbers, and the mines that a puzzle gives. */
    public static Knowledge seenIn(Position position) {
        var knowledge = new Knowledge(position.grid(), position.mines());
        for (int cell : knowledge.grid.cells()) {
            if (position.isOpen(cell)) {
                knowledge.reveal(cell, position.number(cell));
            } else if (position.isGivenMine(cell)) {
                knowledge.decide(cell, true);
            }
        }
        return knowledge;
    }

    /** A hint may lean on the player's flags too, but only on those that the analysis has proved. */
    public static Knowledge withProvenFlags(Position position, Analysis analysis) {
        Knowledge seen = seenIn(position);
        for (int cell : seen.grid.cells()) {
            if (position.isFlagged(cell) && seen.isUndecided(cell) && analysis.isMine(cell)) {
                seen.decide(cell, true);
            }
        }
        return seen;
    }

    public Grid grid() {
        return grid;
    }

    public int cellsLeft() {
        return cellsLeft;
    }

    /** Or {@link Odds#ANY_COUNT}. */
    public int minesLeft() {
        return knowsTotal ? minesLeft : Odds.ANY_COUNT;
    }

    public boolean isUndecided(int cell) {
        return undecided[cell];
    }

    public boolean isMine(int cell) {
        return mine[cell];
    }

    public boolean touchesNumber(int cell) {
        for (int offset : grid.around()) {
            if (number[cell + offset] != NO_NUMBER) {
                return true;
            }
        }
        return false;
    }

    void reveal(int cell, int count) {
        decide(cell, false);
        number[cell] = count;
        forSingles.push(cell);
    }

    /** Acts on a certain hint, and learns the numbers of the cells that it opens. */
    public void follow(Hint hint, Layout layout) {
        for (int cell : hint.cells().array()) {
            learn(cell, layout);
        }
    }

    public void learn(int cell, Layout layout) {
        if (layout.isMine(cell)) {
            decide(cell, true);
        } else {
            reveal(cell, layout.count(cell));
        }
    }

    /** Acts on a certain hint, where no cell is opened. */
    public void accept(Hint hint) {
        for (int cell : hint.cells().array()) {
            if (undecided[cell]) {
                decide(cell, hint.verdict() == Hint.Verdict.MINE);
            }
        }
    }

    public void decide(int cell, boolean isMine) {
        undecided[cell] = false;
        mine[cell] = isMine;
        cellsLeft--;
        minesLeft -= isMine ? 1 : 0;
        for (int offset : grid.around()) {
            int neighbour = cell + offset;
            undecidedAround[neighbour]--;
            minesAround[neighbour] += isMine ? 1 : 0;
            if (isLive(neighbour)) {
                forSingles.push(neighbour);
            }
        }
    }

    /** Some deduction that is open now. The caller must act on it, or it may not be found again. */
    @Nullable
    Hint next() {
        Hint hint = nextSingle();
        hint = hint == null ? nextPair() : hint;
        return hint == null ? byCount() : hint;
    }

    @Nullable
    public Hint nextSingle() {
        while (!forSingles.isEmpty()) {
            int place = forSingles.pop();
            Hint hint = single(place);
            if (hint != null) {
                return hint;
            }
            forPairs.push(place);
        }
        return null;
    }

    /** No single number may have anything left to say. */
    @Nullable
    public Hint nextPair() {
        while (!forPairs.isEmpty()) {
            int place = forPairs.pop();
            Hint hint = pair(place);
            if (hint != null) {
                forPairs.push(place);
                return hint;
            }
        }
        return null;
    }

    @Nullable
    public Hint single(int place) {
        if (!isLive(place) || (lacking(place) > 0 && lacking(place) < undecidedAround[place])) {
            return null;
        }
        var cells = new CellList(undecidedBeside(place));
        return lacking(place) == 0
                ? new Hint.Satisfied(numberAt(place), cells)
                : new Hint.Crowded(numberAt(place), cells);
    }

    /** Two numbers can share cells if they are at most two apart. */
    @Nullable
    public Hint pair(int place) {
        for (int i = 0; i < 25 && isLive(place); i++) {
            int other = place + (i / 5 - 2) * grid.stride() + i % 5 - 2;
            if (other != place && other >= 0 && other < number.length && isLive(other)) {
                Hint hint = compare(place, other);
                hint = hint == null ? compare(other, place) : hint;
                if (hint != null) {
                    return hint;
                }
            }
        }
        return null;
    }

    /** If the first lacks as many more mines than the second as it has cells of its own, those are all mines. */
    @Nullable
    public Hint compare(int first, int second) {
        int surplus = lacking(first) - lacking(second);
        if (surplus < 0) {
            return null;
        }
        int[] own = undecidedBeside(first, second);
        if (own.length != surplus) {
            return null;
        }
        if (surplus > 0) {
            return new Hint.Overflowing(numberAt(first), numberAt(second), new CellList(own));
        }
        int[] others = undecidedBeside(second, first);
        return others.length == 0 ? null : new Hint.Contained(numberAt(first), numberAt(second), new CellList(others));
    }

    @Nullable
    public Hint byCount() {
        if (!knowsTotal || cellsLeft == 0 || (minesLeft > 0 && minesLeft < cellsLeft)) {
            return null;
        }
        var cells = new CellList(undecided());
        return minesLeft == 0 ? new Hint.AllFound(cells) : new Hint.AllMines(cells);
    }

    public int[] undecided() {
        int[] cells = new int[cellsLeft];
        int count = 0;
        for (int cell : grid.cells()) {
            if (undecided[cell]) {
                cells[count++] = cell;
            }
        }
        return cells;
    }

    /** The rules trust the numbers. On an impossible position they go on, and may leave one that cannot be met. */
    boolean isContradicted() {
        for (int place : grid.cells()) {
            if (number[place] != NO_NUMBER && (lacking(place) < 0 || lacking(place) > undecidedAround[place])) {
                return true;
            }
        }
        return knowsTotal && (minesLeft < 0 || minesLeft > cellsLeft);
    }

    public List<Clue> clues() {
        var clues = new ArrayList<Clue>();
        for (int place : grid.cells()) {
            if (isLive(place)) {
                clues.add(new Clue(place, lacking(place), undecidedBeside(place)));
            }
        }
        return clues;
    }

    public int[] undecidedBeside(int place) {
        return undecidedBeside(place, NO_NUMBER);
    }

    private int[] undecidedBeside(int place, int notBeside) {
        int[] cells = new int[undecidedAround[place]];
        int count = 0;
        for (int offset : grid.around()) {
            int cell = place + offset;
            if (undecided[cell] && (notBeside == NO_NUMBER || grid.distance(cell, notBeside) > 1)) {
                cells[count++] = cell;
            }
        }
        return count == cells.length ? cells : Arrays.copyOf(cells, count);
    }

    /** A number that still has undecided neighbours. */
    public boolean isLive(int place) {
        return number[place] != NO_NUMBER && undecidedAround[place] > 0;
    }

    public OpenNumber numberAt(int place) {
        return new OpenNumber(place, number[place], lacking(place));
    }

    private int lacking(int place) {
        return number[place] - minesAround[place];
    }
}
