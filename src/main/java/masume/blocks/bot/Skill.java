package masume.blocks.bot;

/** The bot's five levels. */
public enum Skill {
    BEGINNER(2000, 1, 1, 25),
    CASUAL(1200, 2, 3, 10),
    REGULAR(800, 3, 6, 4),
    STRONG(500, 4, 12, 1),
    FULL(333, 6, 36, 0);

    final int millisPerPiece;

    /** How many pieces it looks ahead, this one included, and how many plans it keeps at each. */
    final int depth;

    final int width;
    final int mistakesInHundred;

    Skill(int millisPerPiece, int depth, int width, int mistakesInHundred) {
        this.millisPerPiece = millisPerPiece;
        this.depth = depth;
        this.width = width;
        this.mistakesInHundred = mistakesInHundred;
    }

    public static Skill ofLevel(int level) {
        return values()[level - 1];
    }

    public int millisPerPiece() {
        return millisPerPiece;
    }
}
