package masume.mines.solver.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.mines.Grid;

/** Lists every layout of a small endgame, as what each cell would show. */
final class Layouts {
    static final byte MINE = 9;

    /** Dead ends may be many more than layouts. */
    private static final int MOST_STEPS = 500_000;

    final int[] cells;

    private final List<boolean[]> found = new ArrayList<>();

    /** For each cell, its indices in the next two. The total of mines is one more clue, on all cells. */
    private final int[][] cluesOf;

    private final int[] lacking;
    private final int[] room;
    private final boolean[] mined;
    private final Grid grid;
    private int stepsLeft = MOST_STEPS;

    Layouts(Undecided undecided) {
        cells = undecided.cellsBoxByBox();
        grid = undecided.grid;
        cluesOf = new int[cells.length][0];
        lacking = new int[undecided.clues.size() + 1];
        room = new int[lacking.length];
        mined = new boolean[cells.length];

        for (int index = 0; index < lacking.length; index++) {
            boolean total = index == undecided.clues.size();
            lacking[index] = total
                    ? undecided.knowledge.minesLeft()
                    : undecided.clues.get(index).mines();
            for (int i = 0; i < cells.length; i++) {
                if (total || grid.distance(undecided.clues.get(index).place(), cells[i]) == 1) {
                    cluesOf[i] = Arrays.copyOf(cluesOf[i], cluesOf[i].length + 1);
                    cluesOf[i][cluesOf[i].length - 1] = index;
                    room[index]++;
                }
            }
        }
        fill(0);
        if (stepsLeft < 0) {
            found.clear();
        }
    }

    private void fill(int next) {
        if (next == cells.length) {
            found.add(mined.clone());
            return;
        }
        for (int mine = 0; mine <= 1 && --stepsLeft >= 0; mine++) {
            boolean fits = true;
            for (int clue : cluesOf[next]) {
                lacking[clue] -= mine;
                fits &= lacking[clue] >= 0 && lacking[clue] < room[clue];
                room[clue]--;
            }
            mined[next] = mine == 1;
            if (fits) {
                fill(next + 1);
            }
            for (int clue : cluesOf[next]) {
                lacking[clue] += mine;
                room[clue]++;
            }
        }
    }

    /** None, if the listing was given up. */
    int count() {
        return found.size();
    }

    /** By layout: {@link #MINE}, or the mines among the listed cells around this one. */
    byte[] shownBy(int index) {
        byte[] shown = new byte[found.size()];
        int[] beside = new int[8];
        int count = 0;
        for (int other = 0; other < cells.length; other++) {
            if (grid.distance(cells[index], cells[other]) == 1) {
                beside[count++] = other;
            }
        }
        for (int layout = 0; layout < shown.length; layout++) {
            boolean[] mines = found.get(layout);
            int around = 0;
            for (int i = 0; i < count; i++) {
                around += mines[beside[i]] ? 1 : 0;
            }
            shown[layout] = mines[index] ? MINE : (byte) around;
        }
        return shown;
    }
}
