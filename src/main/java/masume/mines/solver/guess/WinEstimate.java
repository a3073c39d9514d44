package masume.mines.solver.guess;

import masume.mines.solver.odds.Box;
import masume.mines.solver.odds.Odds;

/**
 * A guess at the chance of winning from a position, as a multiple of that from one with a few safe cells. The weights
 * were fitted to how games on Expert went on from such positions.
 */
final class WinEstimate {
    /** What a whole opening is worth. */
    static final double HIGHEST = 1.05;

    private static final int CELLS_OF_AN_OPENING = 6;

    /** With no safe cell, the second best guess counts too, as the best may lead nowhere. */
    private static final double SECOND_RISK = 0.3;

    /** The chance that one safe cell leads to no other, and by how much each further one shrinks that. */
    private static final double STUCK_AFTER_ONE = 0.8;

    private static final double STUCK_PER_CELL = 0.4;

    final int safeCells;

    private final double firstRisk;
    private final double secondRisk;

    WinEstimate(Odds odds) {
        int safe = 0;
        double first = 1;
        double second = 1;
        for (Box box : odds.boxes()) {
            if (box.chance() == 0) {
                safe += box.size();
            } else {
                second = Math.min(second, Math.max(first, box.chance()));
                first = Math.min(first, box.chance());
            }
        }
        safeCells = safe;
        firstRisk = first == 1 ? 0 : first;
        secondRisk = second == 1 ? firstRisk : second;
    }

    /** Every cell is certain. */
    boolean isFinal() {
        return firstRisk == 0;
    }

    double value() {
        if (safeCells == 0) {
            return Math.max(0.01, 1 - firstRisk - SECOND_RISK * secondRisk);
        }
        return 1
                + (HIGHEST - 1) * Math.min(CELLS_OF_AN_OPENING, safeCells - 1) / CELLS_OF_AN_OPENING
                - STUCK_AFTER_ONE * Math.pow(STUCK_PER_CELL, safeCells - 1) * firstRisk;
    }
}
