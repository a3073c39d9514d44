package masume.mines.solver.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the arrangements of mines in one region without listing them. It fills the boxes one at a time, and merges
 * all partial arrangements that leave the unfinished clues wanting the same. A sweep back then gives each box's chance.
 *
 * <p>Here the letters are covered cells, in three boxes:
 *
 * <pre>
 *   A A B C C
 *   A 1 B 1 C
 * </pre>
 *
 * Each box adds a layer of nodes. A node is what the unfinished clues hold so far, with its ways for each count of
 * mines:
 *
 * <pre>
 *   after A   left has 0: no mine, 1 way      left has 1: one mine, 3 ways
 *   after B   right has 1: one mine, 2 ways   right has 0: one mine, 3 ways
 *   after C   all finished: one mine, 2 ways; two mines, 9 ways
 * </pre>
 *
 * If the rest of the board favours neither count, the 11 ways are equally likely. Two have a mine among B's two cells,
 * so each of those has a chance of 1/11. Nine have one among A's three cells, which gives each 3/11, and C is the same.
 */
final class Sweep {
    /** Partial arrangements that can be finished in the same ways. */
    private static final class Node {
        /** For each unfinished clue, in its slot, the mines placed so far. It is dropped once the next layer is made. */
        char[] placed;

        @Nullable
        Node[] next = NO_NODES;

        int fewest = Integer.MAX_VALUE;
        int most;
        Weights before = NOTHING;
        Weights after = NOTHING;

        Node(char[] placed) {
            this.placed = placed;
        }
    }

    /** What is noted of each clue on the way. Regions share no clue, so one of these serves thousands of sweeps. */
    static final class ClueNotes {
        private final List<Clue> clues;
        private final int[] cellsToCome;
        private final int[] slotOf;

        ClueNotes(List<Clue> clues) {
            this.clues = clues;
            cellsToCome = new int[clues.size()];
            slotOf = new int[clues.size()];
        }
    }

    private static final Weights NOTHING = new Weights(0, 0);
    private static final @Nullable Node[] NO_NODES = {};
    private static final char[] NO_SLOTS = {};

    /** What a node's objects take in JavaScript, the costliest of the engines. */
    private static final int NODE_LOAD = 64;

    private final List<List<Node>> layers = new ArrayList<>();
    private final List<Box> boxes;
    private final List<Clue> clues;
    private final double tilt;
    private final int[] cellsToCome;
    private final int[] slotOf;
    private boolean[] slotTaken = new boolean[0];
    private double logScale;
    private int load;

    /** Each mine multiplies a weight by the tilt, which keeps the likely counts within the range of a double. */
    Sweep(List<Box> boxes, ClueNotes notes, double tilt) {
        this.boxes = boxes;
        clues = notes.clues;
        this.tilt = tilt;
        cellsToCome = notes.cellsToCome;
        slotOf = notes.slotOf;
        var start = new Node(new char[0]);
        start.before = Weights.one();
        layers.add(Arrays.asList(start));
    }

    boolean isCounted() {
        return layers.size() > boxes.size();
    }

    /** The number of nodes in the latest layer. None means that the clues contradict each other. */
    int breadth() {
        return last().size();
    }

    /** Roughly the bytes in use, divided by eight. */
    int load() {
        return load;
    }

    /** The logarithm of the factor by which {@link #counts} has been scaled down. */
    double logScale() {
        return logScale;
    }

    Weights counts() {
        return last().get(0).before;
    }

    void forward() {
        Box box = boxes.get(layers.size() - 1);
        begin(box);
        List<Node> from = last();
        List<Node> layer = branch(from, box);
        for (Node node : layer) {
            node.before = new Weights(node.fewest, node.most);
            load += NODE_LOAD + node.most - node.fewest;
        }
        for (Node node : from) {
            for (int mines = 0; mines <= box.size; mines++) {
                Node next = node.next[mines];
                if (next != null) {
                    next.before.add(node.before, -mines, ways(box, mines));
                }
            }
        }
        logScale += Math.log(rescale(layer, true));
        layers.add(layer);
        for (int clue : box.clues) {
            slotTaken[slotOf[clue]] = cellsToCome[clue] > 0;
        }
    }

    /** Takes the weight that the rest of the board gives to each count of mines in this region. */
    void turnBack(Weights rest) {
        last().get(0).after = rest;
    }

    /** Sets the chance of one box, and tells whether any are left. */
    boolean backward() {
        layers.remove(layers.size() - 1);
        Box box = boxes.get(layers.size() - 1);
        double mined = 0;
        double safe = 0;
        for (Node node : last()) {
            node.after = new Weights(node.before.fewest, node.before.most());
            for (int mines = 0; mines <= box.size; mines++) {
                Node next = node.next[mines];
                if (next != null) {
                    double ways = ways(box, mines);
                    double weight = ways * node.before.dot(next.after, mines);
                    node.after.add(next.after, mines, ways);
                    mined += weight * mines;
                    safe += weight * (box.size - mines);
                }
            }
        }
        box.setChance(mined, safe);
        rescale(last(), false);
        return layers.size() > 1;
    }

    /** Follows one arrangement of so many mines back from the last box to the first. */
    void pickLayout(int total) {
        Node node = last().get(0);
        int left = total;
        for (int index = boxes.size() - 1; index >= 0; index--) {
            node = pickBefore(node, left, index);
            left -= boxes.get(index).picked;
        }
    }

    private Node pickBefore(Node node, int total, int index) {
        Box box = boxes.get(index);
        for (Node earlier : layers.get(index)) {
            for (box.picked = 0; box.picked <= box.size; box.picked++) {
                if (earlier.next[box.picked] == node && earlier.before.get(total - box.picked) > 0) {
                    return earlier;
                }
            }
        }
        throw new IllegalStateException("A weight without an arrangement");
    }

    /** Gives a slot to each clue that the box is the first to touch. */
    private void begin(Box box) {
        for (int clue : box.clues) {
            if (cellsToCome[clue] == 0) {
                cellsToCome[clue] = clues.get(clue).cells().length;
                int slot = 0;
                while (slot < slotTaken.length && slotTaken[slot]) {
                    slot++;
                }
                slotTaken = Arrays.copyOf(slotTaken, Math.max(slotTaken.length, slot + 1));
                slotTaken[slot] = true;
                slotOf[clue] = slot;
            }
            cellsToCome[clue] -= box.size;
        }
    }

    private List<Node> branch(List<Node> from, Box box) {
        var layer = new ArrayList<Node>();
        var known = new HashMap<String, Node>();
        for (Node node : from) {
            node.next = new Node[box.size + 1];
            for (int mines = 0; mines <= box.size; mines++) {
                char[] placed = place(node, box, mines);
                if (placed == null) {
                    continue;
                }
                String key = new String(placed);
                Node next = known.get(key);
                if (next == null) {
                    next = new Node(placed);
                    known.put(key, next);
                    layer.add(next);
                }
                node.next[mines] = next;
                next.fewest = Math.min(next.fewest, node.before.fewest + mines);
                next.most = Math.max(next.most, node.before.most() + mines);
            }
            node.placed = NO_SLOTS;
        }
        return layer;
    }

    /** The slots after so many mines go into the box, or null if a clue then has too many or cannot get enough. */
    private char @Nullable [] place(Node node, Box box, int mines) {
        char[] placed = Arrays.copyOf(node.placed, slotTaken.length);
        for (int clue : box.clues) {
            int total = placed[slotOf[clue]] + mines;
            int lacking = clues.get(clue).mines() - total;
            if (lacking < 0 || lacking > cellsToCome[clue]) {
                return null;
            }
            placed[slotOf[clue]] = (char) (cellsToCome[clue] == 0 ? 0 : total);
        }
        return placed;
    }

    private double ways(Box box, int mines) {
        double ways = 1;
        for (int i = 0; i < mines; i++) {
            ways *= tilt * (box.size - i) / (i + 1);
        }
        return ways;
    }

    private static double rescale(List<Node> layer, boolean forward) {
        double largest = 0;
        for (Node node : layer) {
            largest = Math.max(largest, (forward ? node.before : node.after).largest());
        }
        for (Node node : layer) {
            (forward ? node.before : node.after).divide(largest);
        }
        return largest;
    }

    private List<Node> last() {
        return layers.get(layers.size() - 1);
    }
}
