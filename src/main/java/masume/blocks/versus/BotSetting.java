package masume.blocks.versus;

/**
 * Which bot plays: one of the five levels, or the skill of one at another speed.
 *
 * @param code as it is stored: the level, or a thousand times the skill plus the pieces a minute
 */
public record BotSetting(int code) {
    public static final int LEVELS = 5;
    public static final int SLOWEST = 20;
    public static final int FASTEST = 240;

    private static final int SPEEDS = 1000;
    private static final int[] MILLIS_PER_PIECE = {2000, 1200, 800, 500, 333};

    public static BotSetting of(int skill, int piecesPerMinute) {
        return new BotSetting(SPEEDS * skill + piecesPerMinute);
    }

    public boolean isSound() {
        return skill() >= 1
                && skill() <= LEVELS
                && (isLevel() || (code % SPEEDS >= SLOWEST && code % SPEEDS <= FASTEST));
    }

    public boolean isLevel() {
        return code <= LEVELS;
    }

    public int skill() {
        return isLevel() ? code : code / SPEEDS;
    }

    public int millisPerPiece() {
        return isLevel() ? MILLIS_PER_PIECE[code - 1] : 60_000 / (code % SPEEDS);
    }

    public int piecesPerMinute() {
        return isLevel() ? 60_000 / millisPerPiece() : code % SPEEDS;
    }
}
