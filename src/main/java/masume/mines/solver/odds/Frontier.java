package masume.mines.solver.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells that clues touch, gathered into boxes, and the boxes into regions that share no clue. */
final class Frontier {
    private static final int[] NONE = {};

    final List<List<Box>> regions = new ArrayList<>();
    final @Nullable Box[] boxOf;
    int cellCount;

    private final List<Clue> clues;
    private final int[][] cluesOf;
    private final boolean[] reached;

    Frontier(List<Clue> clues, int capacity) {
        this.clues = clues;
        boxOf = new Box[capacity];
        cluesOf = new int[capacity][];
        reached = new boolean[clues.size()];
        Arrays.fill(cluesOf, NONE);
        for (int index = 0; index < clues.size(); index++) {
            for (int cell : clues.get(index).cells()) {
                cluesOf[cell] = Arrays.copyOf(cluesOf[cell], cluesOf[cell].length + 1);
                cluesOf[cell][cluesOf[cell].length - 1] = index;
            }
        }
        int[] queue = new int[clues.size()];
        for (int index = 0; index < clues.size(); index++) {
            if (!reached[index] && clues.get(index).cells().length > 0) {
                regions.add(regionFrom(index, queue));
            }
        }
    }

    /** Breadth first, so that few clues are begun and unfinished at any point of the list. */
    private List<Box> regionFrom(int first, int[] queue) {
        var region = new ArrayList<Box>();
        reached[first] = true;
        queue[0] = first;
        int end = 1;
        for (int next = 0; next < end; next++) {
            int firstNew = region.size();
            for (int cell : clues.get(queue[next]).cells()) {
                if (boxOf[cell] == null) {
                    addToBox(cell, region, firstNew);
                }
                for (int index : cluesOf[cell]) {
                    if (!reached[index]) {
                        reached[index] = true;
                        queue[end++] = index;
                    }
                }
            }
        }
        return region;
    }

    private void addToBox(int cell, List<Box> region, int firstNew) {
        int index = firstNew;
        while (index < region.size() && !Arrays.equals(region.get(index).clues, cluesOf[cell])) {
            index++;
        }
        if (index == region.size()) {
            region.add(new Box(cluesOf[cell]));
        }
        boxOf[cell] = region.get(index);
        region.get(index).size++;
        cellCount++;
    }
}
