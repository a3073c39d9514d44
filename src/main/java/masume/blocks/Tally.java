package masume.blocks;

/**
 * What a game has added up to.
 *
 * @param combo how many pieces in a row have cleared something
 * @param chain how many clears in a row have been difficult ones
 */
public record Tally(int score, int lines, int pieces, int combo, int chain) {
    static final Tally NOTHING = new Tally(0, 0, 0, 0, 0);

    private static final int HIGHEST_SCORE = 2_000_000_000;

    Tally plus(int points) {
        return new Tally(Math.min(HIGHEST_SCORE, score + points), lines, pieces, combo, chain);
    }

    Tally afterLock(int rows, int nextCombo, int nextChain) {
        return new Tally(score, lines + rows, pieces + 1, nextCombo, nextChain);
    }
}
