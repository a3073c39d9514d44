package masume.endless.presenter.play;

import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Teaches by doing: flag a mine, open a safe cell, move. It points at a cell that the numbers in view prove, and at the
 * number that proves it. It trusts no flag.
 */
public final class Tutorial {
    public enum Step {
        FLAG,
        OPEN,
        MOVE,
        DONE
    }

    /** How many cells from the middle of the view it looks. */
    private static final int REACH = 7;

    /** The pixels that the page covers: at the edges, with the tutorial's card at the top, and with the map at the bottom right. */
    private static final int EDGE = 40;

    private static final int CARD = 100;
    private static final int MAP = 220;

    private static final int CELLS_TO_MOVE = 2;

    private final Environment page;
    private final EndlessView view;
    private final Camera camera;
    private final Mirror mirror;
    private final Setting<Boolean> tutored;
    private Step step = Step.FLAG;
    private @Nullable Place target;
    private @Nullable Place clue;
    private Place start = new Place(0, 0);

    Tutorial(Environment page, EndlessView view, Camera camera, Mirror mirror) {
        this.page = page;
        this.view = view;
        this.camera = camera;
        this.mirror = mirror;
        tutored = page.settings().flag("endless.tutored", false);
        tutored.onChange(this::update);
    }

    public @Nullable Place target() {
        return target;
    }

    public @Nullable Place clue() {
        return clue;
    }

    public void skip() {
        tutored.choose("on");
    }

    /** The player's own click has been answered. Any flag will do for the first step, and any safe cell for the second. */
    void clicked(char before, char after) {
        if (step == Step.FLAG && after == Cells.FLAGGED) {
            step = Step.OPEN;
            target = null;
        } else if (step == Step.OPEN
                && Cells.isNumber(after)
                && (before != after || (target != null && !canStillOpen(target)))) {
            step = Step.MOVE;
            start = camera.middle();
        }
    }

    /** More cells have arrived, among which there may be a plainer case. */
    void lookAgain() {
        target = null;
    }

    /** Called before each frame. */
    void update() {
        if (step == Step.MOVE && distanceFromMiddle(start) >= CELLS_TO_MOVE) {
            step = Step.DONE;
            page.notices().flash(Message.of("endless.tutorial.done"));
            skip();
        }
        if (tutored.get() || step == Step.MOVE) {
            target = null;
            clue = null;
        } else if (target == null
                || !canStillOpen(target)
                || distanceFromMiddle(target) > REACH
                || !isInSight(target)) {
            findTarget();
        }
        view.showTutorial(
                tutored.get() ? Step.DONE : step,
                target != null || mirror.cell(camera.middleX(), camera.middleY()) == Mirror.UNKNOWN);
    }

    private boolean canStillOpen(Place cell) {
        return Cells.canOpen(mirror.cell(cell.x(), cell.y()));
    }

    private boolean isInSight(Place cell) {
        Place at = camera.middleOf(cell);
        int right = camera.width() - at.x();
        int below = camera.height() - at.y();
        return Math.min(at.x(), Math.min(right, below)) >= EDGE
                && at.y() >= CARD
                && (below >= MAP || right >= Math.min(MAP, camera.width() / 2));
    }

    private int distanceFromMiddle(Place cell) {
        return Math.max(Math.abs(cell.x() - camera.middleX()), Math.abs(cell.y() - camera.middleY()));
    }

    /** The nearest, of those that the smallest number proves. */
    private void findTarget() {
        target = null;
        clue = null;
        int best = Integer.MAX_VALUE;
        int side = 2 * REACH + 1;
        for (int i = 0; i < side * side; i++) {
            var cell = new Place(camera.middleX() - REACH + i % side, camera.middleY() - REACH + i / side);
            Place proof = canStillOpen(cell) && isInSight(cell) ? proofOf(cell, step == Step.FLAG) : null;
            int effort = proof == null ? best : side * mirror.cell(proof.x(), proof.y()) + distanceFromMiddle(cell);
            if (effort < best) {
                best = effort;
                target = cell;
                clue = proof;
            }
        }
    }

    /** A number beside the cell that has only mines left to cover, or else one whose mines are flagged and proved. */
    private @Nullable Place proofOf(Place cell, boolean mine) {
        for (int i = 0; i < 9; i++) {
            Place number = neighbour(cell, i);
            int wanted = mirror.cell(number.x(), number.y()) - '0';
            if (wanted >= 1 && wanted <= 8 && wanted == countAround(number, mine)) {
                return number;
            }
        }
        return null;
    }

    private int countAround(Place number, boolean unproved) {
        int count = 0;
        for (int i = 0; i < 9; i++) {
            Place next = neighbour(number, i);
            char cell = mirror.cell(next.x(), next.y());
            boolean counts = unproved
                    ? !Cells.isNumber(cell) && cell != Cells.OUTSIDE
                    : cell == Cells.EXPLODED || (cell == Cells.FLAGGED && proofOf(next, true) != null);
            count += counts ? 1 : 0;
        }
        return count;
    }

    private static Place neighbour(Place cell, int index) {
        return new Place(cell.x() + index % 3 - 1, cell.y() + index / 3 - 1);
    }
}
