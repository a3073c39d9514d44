package masume.room;

/** The words between a page and its room script that are the same in every game. */
public final class GuestTalk {
    /** To the page: the link of the room that is open, or nothing. */
    public static final String LINK = "link";

    /** To a guest's script: the room's key. */
    public static final String JOIN = "join";

    /** To a guest's script. */
    public static final String HANG_UP = "hang-up";

    /** Either way: what a guest and its host say. */
    public static final String MESSAGE = "message";

    /** To a guest's page. */
    public static final String CONNECTED = "connected";

    /** To a guest's page. */
    public static final String LOST = "lost";

    private GuestTalk() {}
}
