package masume.mines;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which cells are open and which are marked. The sentinels are never mined and never open. */
public final class Minefield {
    private final Size size;
    private final Grid grid;
    private final boolean[] openable;
    private final boolean[] opened;
    private final Mark[] marks;
    private final int[] queue;
    private @Nullable Layout layout;
    private int openCells;
    private int flags;
    private boolean exploded;

    Minefield(Size size) {
        this.size = size;
        grid = size.grid();
        openable = new boolean[grid.capacity()];
        opened = new boolean[grid.capacity()];
        marks = new Mark[grid.capacity()];
        queue = new int[grid.capacity()];
        Arrays.fill(marks, Mark.NONE);
        for (int cell : grid.cells()) {
            openable[cell] = true;
        }
    }

    public Size size() {
        return size;
    }

    public Grid grid() {
        return grid;
    }

    /** Null until the first cell opens. */
    public @Nullable Layout layout() {
        return layout;
    }

    public boolean isOpen(int cell) {
        return opened[cell];
    }

    public int flags() {
        return flags;
    }

    /** The cells that are neither open nor flagged. */
    public int rest() {
        return grid.cells().length - openCells - flags;
    }

    public int openCells() {
        return openCells;
    }

    public int solvedThreeBv() {
        return layout == null ? 0 : layout.threeBv(this::isOpen);
    }

    Cell cell(int cell, boolean revealed) {
        return layout != null && (revealed || opened[cell])
                ? new Cell(true, opened[cell], layout.count(cell), layout.isMine(cell), marks[cell])
                : new Cell(false, false, 0, false, marks[cell]);
    }

    boolean hasExploded() {
        return exploded;
    }

    boolean isCleared() {
        return !exploded && openCells == size.safeCells();
    }

    void lay(Layout mines) {
        layout = mines;
    }

    /** Opens the cell and, from each zero, its neighbours. Tells whether the cell opened. */
    boolean open(int first) {
        Layout mines = requireNonNull(layout);
        int end = uncover(first, 0);
        for (int next = 0; next < end; next++) {
            int cell = queue[next];
            exploded |= mines.isMine(cell);
            if (!mines.isMine(cell) && mines.count(cell) == 0) {
                for (int offset : grid.around()) {
                    end = uncover(cell + offset, end);
                }
            }
        }
        return end > 0;
    }

    private int uncover(int cell, int end) {
        if (!canOpen(cell)) {
            return end;
        }
        openable[cell] = false;
        opened[cell] = true;
        marks[cell] = Mark.NONE;
        openCells++;
        queue[end] = cell;
        return end + 1;
    }

    /** It is covered and has no flag. */
    public boolean canOpen(int cell) {
        return openable[cell] && marks[cell] != Mark.FLAG;
    }

    /** It is an open number with exactly that many flags around it. */
    public boolean canChord(int cell) {
        int flagged = 0;
        for (int offset : grid.around()) {
            flagged += marks[cell + offset] == Mark.FLAG ? 1 : 0;
        }
        return opened[cell] && flagged > 0 && flagged == requireNonNull(layout).count(cell);
    }

    void chord(int cell) {
        if (canChord(cell)) {
            for (int offset : grid.around()) {
                open(cell + offset);
            }
        }
    }

    void cycleMark(int cell, boolean withQuestion) {
        if (openable[cell]) {
            Mark before = marks[cell];
            marks[cell] = before.next(withQuestion);
            flags += before == Mark.NONE ? 1 : before == Mark.FLAG ? -1 : 0;
        }
    }
}
