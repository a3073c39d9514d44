package masume.endless.protocol;

/** How a player is told from the others: by a colour, and for those who cannot see that, by a sign. Both follow from the id. */
public final class Badge {
    /** In place of a player's id. */
    public static final int NOBODY = 0;

    private static final String SIGNS = "●▲■◆★▼＋×○";

    private Badge() {}

    /** From 1 to 9, which is enough for a full room. Nobody has 0. */
    public static int colour(int player) {
        return player <= NOBODY ? 0 : 1 + (player - 1) % SIGNS.length();
    }

    /** Of the first 81 players, no two have both the same colour and the same sign. */
    public static String sign(int player) {
        int before = Math.max(0, player - 1);
        return String.valueOf(SIGNS.charAt((before % SIGNS.length() + before / SIGNS.length()) % SIGNS.length()));
    }
}
