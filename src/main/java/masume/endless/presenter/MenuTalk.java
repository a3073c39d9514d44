package masume.endless.presenter;

import masume.endless.protocol.Place;

/** The words on the line between the page and its menu script, each with its fields. */
public final class MenuTalk {
    /** The script's file. */
    public static final String SCRIPT = "endlessmenu";

    /** To the script: whether the world is local, whether it is a friend's, and the board's name. */
    public static final String PLACE = "place";

    /** To the script: a reply that is not about cells. */
    public static final String REPLY = "reply";

    /** To the script: the recovery code in play, and then the earlier ones, with spaces between. */
    public static final String CODES = "codes";

    /** To the script: whether the player is banned. Play has stopped until the next welcome. */
    public static final String HALTED = "halted";

    /** To the script: the key of a text that says why. */
    public static final String LOG_IN_REFUSED = "log-in-refused";

    /** To the script. A dialog has been opened. */
    public static final String OPENED = "opened";

    /** To the script. The player has taken the offer of a new world, and is yet to confirm it. */
    public static final String NEW_WORLD = "new-world";

    /** To the script: the fields of a {@link Sight}. */
    public static final String SIGHT = "sight";

    /** To the page: a request. A join is a log-in. */
    public static final String REQUEST = "request";

    /** To the page: a board's name on this server. */
    public static final String GO_TO_BOARD = "go-to-board";

    /** To the page: a local world's name. */
    public static final String GO_TO_WORLD = "go-to-world";

    /** To the page. */
    public static final String GO_TO_MAIN_BOARD = "go-to-main-board";

    /** To the page: a cell's x and y. */
    public static final String LOOK_AT = "look-at";

    /** What the canvas shows, in CSS pixels: its size, the cell in its middle, where that begins, and the side of a hundred cells. */
    public record Sight(int width, int height, Place middle, int left, int top, int hundredCells) {}

    private MenuTalk() {}
}
