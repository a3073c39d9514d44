package masume.blocks.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.reach.Reach;
import masume.blocks.reach.Stack;
import org.jspecify.annotations.Nullable;

/** Finds an order in which a tiling's parts can be played. A set of parts is a bit for each. */
final class Assembly {
    private final Cavity cavity;
    private final Tilings tiling;
    private final Reach reach;
    private final Stack stack = new Stack();
    private final int all;
    private final int[] partsByShape = new int[Shape.values().length];
    private final int[] order;

    /** By the set that lies: the parts that have been tried next, and those of them that can be placed. */
    private final int[] tried;

    private final int[] placeable;

    /** By the same set: for which tiling those two hold, and in which search it has led nowhere. Counting saves clearing them. */
    private final int[] knownFor;

    private final int[] failedIn;
    private int tilings;
    private int searches;

    private List<Shape> dealt = List.of();
    private int seen;
    private boolean reached;

    Assembly(Cavity cavity, Tilings tiling, Reach reach) {
        this.cavity = cavity;
        this.tiling = tiling;
        this.reach = reach;
        order = new int[cavity.pieces()];
        all = (1 << order.length) - 1;
        tried = new int[all + 1];
        placeable = new int[all + 1];
        knownFor = new int[all + 1];
        failedIn = new int[all + 1];
    }

    /** To be called for each new tiling. */
    void reset() {
        tilings++;
        Arrays.fill(partsByShape, 0);
        for (int i = 0; i < order.length; i++) {
            partsByShape[tiling.part(i).shape().ordinal()] |= 1 << i;
        }
    }

    boolean hasAnyOrder() {
        searches++;
        return hasAnyOrder(0);
    }

    private boolean hasAnyOrder(int placed) {
        for (int rest = failedIn[placed] == searches ? 0 : all & ~placed; rest != 0; rest &= rest - 1) {
            int part = Integer.numberOfTrailingZeros(rest);
            if (canPlace(placed, part) && hasAnyOrder(placed | 1 << part)) {
                return true;
            }
        }
        failedIn[placed] = searches;
        return placed == all;
    }

    /** Given enough pieces, as {@link DrillPosition#dealt} has them. */
    boolean canBePlayedWith(List<Shape> pieces) {
        dealt = pieces;
        seen = 0;
        searches++;
        return goesOn(0, pieces.get(0));
    }

    /** On how many of the pieces the last answer has depended. */
    int seen() {
        return seen;
    }

    private boolean goesOn(int placed, Shape spare) {
        if (placed == all || failedIn[placed] == searches) {
            return placed == all;
        }
        int index = Integer.bitCount(placed) + 1;
        Shape next = index < dealt.size() ? dealt.get(index) : spare;
        seen = Math.max(seen, index + 1);
        boolean works = goesOnWith(placed, spare, next) || (next != spare && goesOnWith(placed, next, spare));
        failedIn[placed] = searches;
        return works;
    }

    private boolean goesOnWith(int placed, Shape shape, Shape spare) {
        for (int rest = partsByShape[shape.ordinal()] & ~placed; rest != 0; rest &= rest - 1) {
            int part = Integer.numberOfTrailingZeros(rest);
            if (canPlace(placed, part) && goesOn(placed | 1 << part, spare)) {
                order[Integer.bitCount(placed)] = part;
                return true;
            }
        }
        return false;
    }

    /** Of the last order that was found for a queue. */
    List<Piece> placements() {
        var pieces = new ArrayList<Piece>();
        int placed = 0;
        for (int part : order) {
            pieces.add(requireNonNull(placeOf(placed, part)));
            placed |= 1 << part;
        }
        return pieces;
    }

    private boolean canPlace(int placed, int part) {
        if (knownFor[placed] != tilings) {
            knownFor[placed] = tilings;
            tried[placed] = 0;
            placeable[placed] = 0;
        }
        if ((tried[placed] >> part & 1) == 0) {
            Piece place = placeOf(placed, part);
            tried[placed] |= 1 << part;
            placeable[placed] |= place != null && canLock(place) ? 1 << part : 0;
        }
        return (placeable[placed] >> part & 1) != 0;
    }

    /** Builds the stack that this set leaves, and tells where the part lies on it. Null while a row still runs through it. */
    private @Nullable Piece placeOf(int placed, int index) {
        stack.copyFrom(cavity.stack());
        for (int rest = placed; rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            for (int x = tiling.column(other), cells = tiling.part(other).cells(); cells != 0; x++, cells >>>= 8) {
                stack.fill(x, cells & 0xff);
            }
        }
        Part part = tiling.part(index);
        int full = stack.fullRows();
        if ((part.parting() & ~full) != 0) {
            return null;
        }
        stack.clearRows();
        int goneBelow = Integer.bitCount(full & ((1 << part.lowestRow()) - 1));
        return new Piece(part.shape(), part.turns(), tiling.column(index), part.lowestRow() - goneBelow);
    }

    /** Most places that have something under them are open from above, and need no search. */
    private boolean canLock(Piece place) {
        int room = stack.room(place.form(), place.x());
        if ((room << 1 >> place.y() & 1) != 0) {
            return false;
        }
        reached = Integer.numberOfTrailingZeros(~(room >> place.y())) > Cavity.MOST_ROWS;
        if (!reached) {
            reach.find(
                    stack,
                    place.shape(),
                    (turns, x, y, spin) -> reached |= turns == place.turns() && x == place.x() && y == place.y());
        }
        return reached;
    }
}
