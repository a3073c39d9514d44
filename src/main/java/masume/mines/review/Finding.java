package masume.mines.review;

import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import org.jspecify.annotations.Nullable;

/** What one move was. A chance is that of a mine. */
public sealed interface Finding {
    /** How the timeline marks it. */
    enum Grade {
        CERTAIN,
        FORCED,
        NEEDLESS,
        WASTED,
        UNJUDGED
    }

    Grade grade();

    /** Those that need no figures. */
    enum Plain implements Finding {
        FIRST(Grade.UNJUDGED),
        SAFE(Grade.CERTAIN),
        PROVEN_FLAG(Grade.CERTAIN),
        /** It is right, and risks nothing until it is chorded on. */
        UNPROVEN_FLAG(Grade.UNJUDGED),
        /** One of two cells that no number could ever tell apart, so it may be taken at any time. */
        TOSS(Grade.FORCED),
        IDLE(Grade.WASTED),
        WRONG_FLAG(Grade.WASTED),
        TAKEN_BACK(Grade.WASTED),
        TOO_HARD(Grade.UNJUDGED);

        private final Grade grade;

        Plain(Grade grade) {
            this.grade = grade;
        }

        @Override
        public Grade grade() {
            return grade;
        }
    }

    /** No cell was safe. For a chord, the cell is the riskiest that it opened. Which was best takes long to find, and is left until it is asked. */
    record Forced(int cell, double chance, double lowestChance) implements Finding {
        /** The best guess is often a little riskier than the safest cell, but hardly ever by so much. */
        private static final double NOTICEABLE = 0.1;

        @Override
        public Grade grade() {
            return Grade.FORCED;
        }

        public boolean wasPoor() {
            return chance > lowestChance + NOTICEABLE;
        }
    }

    /** Another cell was safe. If one or two numbers showed that the clicked one was a mine, that reason is the plain one. */
    record Needless(
            int cell,
            double chance,
            WayOut wayOut,
            @Nullable Reason plainMine) implements Finding {
        public @Nullable Idea missed() {
            return plainMine == null ? wayOut.idea() : plainMine.idea();
        }

        @Override
        public Grade grade() {
            return Grade.NEEDLESS;
        }
    }
}
