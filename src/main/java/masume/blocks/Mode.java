package masume.blocks;

/** A set of rules and something to play for. Replays store the ordinals, so new modes go last. */
public enum Mode {
    CLASSIC,
    MARATHON,
    SPRINT,
    ULTRA,
    DIG,
    ZEN,
    DAILY;

    /** No game lasts longer, which bounds the work that a replay link can ask for. */
    public static final int LONGEST_MILLIS = 12 * 60 * 60 * 1000;

    public Rules rules() {
        return this == CLASSIC ? new ClassicRules() : new ModernRules();
    }

    /** The lines that finish the game, or 0 if no number does. */
    public int lineGoal() {
        return this == MARATHON ? 150 : this == SPRINT || this == DAILY ? 40 : 0;
    }

    /** The garbage rows to dig through, or 0. */
    public int garbageGoal() {
        return this == DIG ? 18 : 0;
    }

    public int timeLimit() {
        return this == ULTRA ? 120_000 : LONGEST_MILLIS;
    }

    public boolean hasLevels() {
        return this == CLASSIC || this == MARATHON;
    }

    /** A race is judged by its time, and every other mode by its score. */
    public boolean isRace() {
        return this == SPRINT || this == DAILY || this == DIG;
    }

    /** Pieces can be taken back, and reaching the top only sweeps the field. */
    public boolean isForgiving() {
        return this == ZEN;
    }
}
