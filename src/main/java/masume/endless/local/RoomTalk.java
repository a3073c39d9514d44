package masume.endless.local;

/** The words on the line between the page and its room script, each with its fields, besides those of every room. */
public final class RoomTalk {
    /** The script's file. */
    public static final String SCRIPT = "endlessroom";

    /** The sheet that holds a world's room. Only the script knows what is in it. */
    public static final String SHEET = "room";

    /** To the script: world, sheet or nothing. This tab referees now. */
    public static final String HOST = "host";

    /** To the script. This tab referees no longer. */
    public static final String STOP = "stop";

    /** To the script: a guest's line or {@link #EVERYONE}, replies. */
    public static final String REPLIES = "replies";

    public static final int EVERYONE = 0;

    /** To the page: line, player, request. */
    public static final String REQUEST = "request";

    /** To the page: line. */
    public static final String LEFT = "left";

    /** To the page: key, sheet. */
    public static final String KEEP = "keep";

    private RoomTalk() {}
}
