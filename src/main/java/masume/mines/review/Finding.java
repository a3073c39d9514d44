package masume.mines.review;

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
        TOO_HARD(Grade.UNJUDGED),
        /** The review had no time for it. */
        SKIPPED(Grade.UNJUDGED);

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

    /** Another cell was safe. The chance is NaN where there were too many layouts to count. */
    record Needless(int cell, double chance) implements Finding {
        @Override
        public Grade grade() {
            return Grade.NEEDLESS;
        }
    }

    /** No cell was safe, but this one was certainly a mine, and so was no guess at all. */
    record KnownMine(int cell) implements Finding {
        @Override
        public Grade grade() {
            return Grade.NEEDLESS;
        }
    }
}
