package masume.blocks;

/** A set of rules and something to play for. Replays store the ordinals, so new modes go last. */
@SuppressWarnings("ImmutableEnumChecker") // Neither rules nor goals have any state.
public enum Mode {
    CLASSIC(new ClassicRules(), Goal.NONE, Trait.SPEEDS_UP, Trait.NO_RESTART_KEY),
    MARATHON(new ModernRules(), Goal.ofLines(150), Trait.SPEEDS_UP, Trait.STARTS_AT_ANY_LEVEL),
    SPRINT(new ModernRules(), Goal.ofLines(40), Trait.RACE),
    ULTRA(new ModernRules(), Goal.ofMillis(120_000)),
    DIG(new ModernRules(), Goal.ofGarbage(18), Trait.RACE),
    ZEN(new ModernRules(), Goal.NONE, Trait.FORGIVING),
    DAILY(new ModernRules(), Goal.ofLines(40), Trait.RACE),
    DRILL(new ModernRules(), Goal.NONE, Trait.WEIGHTLESS),
    VERSUS(new ModernRules(), Goal.ofMillis(3_600_000), Trait.SPEEDS_UP_WITH_TIME);

    private static final int LINES_PER_LEVEL = 10;
    private static final int MILLIS_PER_LEVEL = 30_000;

    private enum Trait {
        SPEEDS_UP,
        SPEEDS_UP_WITH_TIME,
        STARTS_AT_ANY_LEVEL,
        RACE,
        FORGIVING,
        WEIGHTLESS,
        NO_RESTART_KEY
    }

    private final Rules rules;
    private final Goal goal;

    /** A bit for each trait: a game asks every millisecond. */
    private final int traits;

    Mode(Rules rules, Goal goal, Trait... traits) {
        this.rules = rules;
        this.goal = goal;
        int bits = 0;
        for (Trait trait : traits) {
            bits |= 1 << trait.ordinal();
        }
        this.traits = bits;
    }

    /** Those that a seed alone sets up, which the menu offers and a replay can hold. */
    public static Mode[] games() {
        return new Mode[] {CLASSIC, MARATHON, SPRINT, ULTRA, DIG, ZEN, DAILY};
    }

    private boolean has(Trait trait) {
        return (traits >> trait.ordinal() & 1) != 0;
    }

    public Rules rules() {
        return rules;
    }

    public Goal goal() {
        return goal;
    }

    public boolean allows(Command command) {
        return command == Command.UNDO ? isForgiving() : rules.allows(command);
    }

    public boolean hasRestartKey() {
        return !has(Trait.NO_RESTART_KEY);
    }

    /** Whether it is worth telling a player about their keys. */
    public boolean hasFinesse() {
        return this != CLASSIC;
    }

    public boolean hasLevels() {
        return has(Trait.SPEEDS_UP);
    }

    int levelsGained(int lines, int millis) {
        return hasLevels() ? lines / LINES_PER_LEVEL : has(Trait.SPEEDS_UP_WITH_TIME) ? millis / MILLIS_PER_LEVEL : 0;
    }

    /** When time alone next raises the level, or ends the game. */
    int nextChangeAfter(int millis) {
        return has(Trait.SPEEDS_UP_WITH_TIME) ? (millis / MILLIS_PER_LEVEL + 1) * MILLIS_PER_LEVEL : goal.millis();
    }

    boolean startsAtAnyLevel() {
        return has(Trait.STARTS_AT_ANY_LEVEL);
    }

    /** A race is judged by its time, and every other mode by its score. */
    public boolean isRace() {
        return has(Trait.RACE);
    }

    /** A sprint or a daily, whose replay another player can race. */
    public boolean isSprint() {
        return isRace() && goal.lines() > 0;
    }

    /** Every moment counts, from the first. */
    public boolean isAgainstClock() {
        return isRace() || goal.isTimed();
    }

    /** Pieces can be taken back, and reaching the top only sweeps the field. */
    public boolean isForgiving() {
        return has(Trait.FORGIVING);
    }

    /** Without it, a piece neither falls nor locks until it is dropped. */
    boolean hasGravity() {
        return !has(Trait.WEIGHTLESS);
    }
}
