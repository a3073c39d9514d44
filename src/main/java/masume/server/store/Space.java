package masume.server.store;

/** How much room the database has left. Pages that a deletion has freed count as room. */
public final class Space {
    private static final double SHARE_FOR_LAND = 0.9;
    private static final int OVERDRAFT_PAGES = 256;

    private final Sql sql;
    private final long mostPages;

    public Space(Sql sql) {
        this.sql = sql;
        mostPages = sql.number("PRAGMA max_page_count");
    }

    /** The last of the room is kept for play on the land that exists. */
    public boolean hasRoomForLand() {
        return sql.number("PRAGMA page_count") - sql.number("PRAGMA freelist_count") < mostPages * SHARE_FOR_LAND;
    }

    /** Making room takes a little room at first, which the cap must not deny. */
    public void overdraw(Runnable makingRoom) {
        sql.run("PRAGMA max_page_count = " + (mostPages + OVERDRAFT_PAGES));
        try {
            makingRoom.run();
        } finally {
            sql.run("PRAGMA max_page_count = " + mostPages);
        }
    }

    /** Throws unless there is room for a fair amount of play. */
    public void probe() {
        sql.write("INSERT INTO probe VALUES (zeroblob(262144))");
        sql.commit();
        sql.write("DELETE FROM probe");
        sql.commit();
    }
}
