package masume.blocks.reach;

import masume.blocks.Field;
import masume.blocks.Kicks;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Spin;

/**
 * Finds every place in which a piece can be locked, tucks and spins included.
 *
 * <p>A <em>slot</em> is an orientation in a column. All its rows are one number, so a shift or a kick is tried for
 * every height at once. Whenever a slot gains rows, the moves out of those are tried, until none gains any.
 */
public final class Reach {
    @FunctionalInterface
    public interface Found {
        void at(int turns, int x, int y, Spin spin);
    }

    private static final int SLOTS = 4 * Field.WIDTH;
    private static final int OPEN_AIR = 4;

    /** By shape, orientation and quarter turns: how far each kick moves the piece, as x, y pairs. */
    private static final int[][][][] KICKS = new int[Shape.values().length][4][4][];

    static {
        for (Shape shape : Shape.values()) {
            for (int turns = 0; turns < 4; turns++) {
                for (int quarters = 1; quarters < 4; quarters++) {
                    KICKS[shape.ordinal()][turns][quarters] = kicksOf(new Piece(shape, turns, 0, 0), quarters);
                }
            }
        }
    }

    private final int[] room = new int[SLOTS];
    private final int[] reached = new int[SLOTS];
    private final int[] untried = new int[SLOTS];

    /** The rows that a turn leads into by any kick but the last, and by the last. They decide a spin. */
    private final int[] turnedInto = new int[SLOTS];

    private final int[] lastKickedInto = new int[SLOTS];
    private final int[] agenda = new int[SLOTS];
    private final boolean sinks;
    private final boolean halfTurns;
    private int agendaSize;

    /** Where gravity is strong, a piece sinks as far as it can after every move. */
    public Reach(boolean sinks, boolean halfTurns) {
        this.sinks = sinks;
        this.halfTurns = halfTurns;
    }

    private static int[] kicksOf(Piece piece, int quarters) {
        int[] shifts = new int[2 * Kicks.count(quarters)];
        for (int kick = 0; kick < Kicks.count(quarters); kick++) {
            Piece kicked = Kicks.tried(piece, quarters, kick);
            shifts[2 * kick] = kicked.x();
            shifts[2 * kick + 1] = kicked.y();
        }
        return shifts;
    }

    /** Orientations that fill the same cells count as one place, and a place comes with the best spin that it allows. */
    public void find(Stack stack, Piece start, Found found) {
        Shape shape = start.shape();
        for (int slot = 0; slot < SLOTS; slot++) {
            room[slot] = stack.room(shape.form(slot / Field.WIDTH), slot % Field.WIDTH);
            reached[slot] = 0;
            turnedInto[slot] = 0;
            lastKickedInto[slot] = 0;
        }
        arrive(start.turns(), start.x(), 1 << start.y());
        while (agendaSize > 0) {
            tryMovesFrom(agenda[--agendaSize], KICKS[shape.ordinal()]);
        }
        int distinct = shape.orientations();
        for (int slot = distinct * Field.WIDTH; slot < SLOTS; slot++) {
            reached[slot % (distinct * Field.WIDTH)] |= reached[slot];
        }
        for (int slot = 0; slot < distinct * Field.WIDTH; slot++) {
            for (int rows = resting(slot, reached[slot]); rows != 0; rows &= rows - 1) {
                int y = Integer.numberOfTrailingZeros(rows);
                found.at(
                        slot / Field.WIDTH,
                        slot % Field.WIDTH,
                        y,
                        shape == Shape.T ? spinAt(stack, slot, y) : Spin.NONE);
            }
        }
    }

    /** For a piece that is yet to enter. One for which there is no room has no places. */
    public void find(Stack stack, Shape shape, Found found) {
        Piece entry = Piece.entering(shape, Field.VISIBLE_ROWS);
        int fitting = stack.room(entry.form(), entry.x());
        if ((fitting >> entry.y() & 1) != 0) {
            // Higher up in the open air, it could do nothing more.
            int row = Math.min(stack.height() + OPEN_AIR, entry.y() - (fitting >> (entry.y() - 1) & 1));
            find(stack, Piece.entering(shape, row), found);
        }
    }

    /** Whether a T of the last search can also get there as a mini, where its best spin is a full one. */
    public boolean allowsMini(Stack stack, Piece place) {
        return (turnedInto[place.turns() * Field.WIDTH + place.x()] >> place.y() & 1) != 0
                && Spin.of(place, false, stack::isSolid) == Spin.MINI;
    }

    private void tryMovesFrom(int slot, int[][][] kicks) {
        int turns = slot / Field.WIDTH;
        int x = slot % Field.WIDTH;
        int rows = untried[slot];
        untried[slot] = 0;
        arrive(turns, x - 1, rows);
        arrive(turns, x + 1, rows);
        for (int quarters = 1; quarters < 4; quarters += halfTurns ? 1 : 2) {
            turn((turns + quarters) & 3, x, rows, kicks[turns][quarters]);
        }
    }

    /** Each kick gets only the rows for which those before it have failed. */
    private void turn(int turns, int x, int rows, int[] kicks) {
        int left = rows;
        for (int kick = 0; 2 * kick < kicks.length && left != 0; kick++) {
            int toX = x + kicks[2 * kick];
            int up = kicks[2 * kick + 1];
            int fitting = arrive(turns, toX, shifted(left, up));
            if (fitting != 0) {
                (kick == Kicks.LAST ? lastKickedInto : turnedInto)[turns * Field.WIDTH + toX] |= fitting;
                left &= ~shifted(fitting, -up);
            }
        }
    }

    private static int shifted(int rows, int up) {
        return up >= 0 ? rows << up : rows >> -up;
    }

    /** Tells in which of these rows the piece fits. It reaches those, and all below them to which it can fall. */
    private int arrive(int turns, int x, int rows) {
        if (x < 0 || x >= Field.WIDTH) {
            return 0;
        }
        int slot = turns * Field.WIDTH + x;
        int fitting = rows & room[slot];
        int passed = 0;
        for (int falling = fitting & ~reached[slot]; falling != 0; falling = (falling >> 1) & room[slot] & ~passed) {
            passed |= falling;
        }
        int gained = (sinks ? resting(slot, passed) : passed) & ~reached[slot];
        if (gained != 0 && untried[slot] == 0) {
            agenda[agendaSize++] = slot;
        }
        reached[slot] |= gained;
        untried[slot] |= gained;
        return fitting;
    }

    private int resting(int slot, int rows) {
        return rows & ~(room[slot] << 1);
    }

    private Spin spinAt(Stack stack, int slot, int y) {
        if (((turnedInto[slot] | lastKickedInto[slot]) >> y & 1) == 0) {
            return Spin.NONE;
        }
        var piece = new Piece(Shape.T, slot / Field.WIDTH, slot % Field.WIDTH, y);
        return Spin.of(piece, (lastKickedInto[slot] >> y & 1) != 0, stack::isSolid);
    }
}
