package masume.endless.limits;

import masume.core.TokenBucket;

/** Every rate that is limited, as a burst and then so many a second. docs/server.md has the same table. */
public enum Limit {
    MESSAGES_PER_CONNECTION(1500, 300),
    CLICKS_PER_CONNECTION(60, 25),
    PINGS_PER_CONNECTION(5, 0.5),
    CLICKS_PER_ADDRESS(400, 200),
    FAR_CLICKS_PER_ADDRESS(30, 0.1),
    JOINS_PER_ADDRESS(200, 5),
    NEW_PLAYERS_PER_ADDRESS(60, 1.0 / 60),
    NEW_BOARDS_PER_ADDRESS(10, 1.0 / 600),
    RESETS_PER_ADDRESS(20, 1.0 / 20),
    /** Each may add a visit and a score to the database. */
    FIRST_VISITS_PER_ADDRESS(150, 0.05),
    /** A block takes nearly a kilobyte of the database. */
    NEW_BLOCKS_PER_ADDRESS(4000, 1.0 / 15),
    WRONG_ADMIN_TOKENS_PER_ADDRESS(10, 0.1);

    public static final int CONNECTIONS = 10_000;
    public static final int CONNECTIONS_PER_ADDRESS = 64;
    public static final int FRAME_BYTES = 16 * 1024;
    public static final int UNREAD_BYTES = 1024 * 1024;
    public static final int SILENT_MILLIS = 90_000;

    private final int burst;
    private final double perSecond;

    Limit(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
    }

    public TokenBucket newBucket() {
        return new TokenBucket(burst, perSecond);
    }
}
