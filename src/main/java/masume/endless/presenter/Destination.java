package masume.endless.presenter;

import static java.util.Objects.requireNonNullElse;

import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Parameters;
import masume.room.RoomKey;
import org.jspecify.annotations.Nullable;

/** Which board on which referee the URL and the site's configuration lead to, and where the view was left there. */
final class Destination {
    private static final String LOCAL = "local";

    private final Environment page;
    private final Parameters parameters;
    private final String configured;
    private final String named;
    private final String server;

    /** The key of a friend's room, or empty. It beats any server. */
    private final String room;

    private @Nullable Place linkedSpot;

    Destination(Environment page, String configured, boolean hasRooms) {
        this.page = page;
        this.parameters = page.parameters();
        this.configured = configured;
        named = namedBoard(parameters);
        server = chooseServer(page, configured);
        room = linkedRoom(hasRooms);
        // A link to the same page with another fragment loads nothing by itself.
        page.address().onFragmentChange(() -> {
            if (!linkedRoom(hasRooms).equals(room)) {
                page.address().reload();
            }
        });
    }

    private String linkedRoom(boolean hasRooms) {
        try {
            String key = RoomKey.linkedIn(parameters);
            if (key.isEmpty() || hasRooms) {
                return key;
            }
            throw new Refusal("room.off");
        } catch (Refusal cause) {
            page.notices().show(Message.of("site.bad-link").because(cause));
            return "";
        }
    }

    private static String namedBoard(Parameters parameters) {
        String typed = parameters.text("board");
        try {
            return typed == null ? Names.DEFAULT_BOARD : Names.board(typed);
        } catch (Refusal unusable) {
            parameters.complain("endless.bad-board", "board", "", "");
            return Names.DEFAULT_BOARD;
        }
    }

    private static String chooseServer(Environment page, String configured) {
        String typed = page.parameters().text("server");
        String keyword = typed == null ? "" : TextInput.keyword(typed);
        if (typed != null && (keyword.startsWith("wss://") || keyword.startsWith("ws://"))) {
            return socketAddress(page.address().resolve(typed));
        }
        if (typed != null && !keyword.equals(LOCAL)) {
            page.parameters().complain("endless.bad-server", "server", "", "");
        }
        if (keyword.equals(LOCAL) || page.parameters().seed() != null || configured.isEmpty()) {
            return LOCAL;
        }
        return socketAddress(page.address().resolve(configured.equals("self") ? "../ws" : configured));
    }

    /** Without a query. One that is no URL is left for the transport to fail on. */
    private static String socketAddress(String url) {
        String bare = TextInput.split(TextInput.split(url, '#').get(0), '?').get(0);
        return bare.startsWith("http") ? "ws" + bare.substring("http".length()) : bare;
    }

    boolean isLocal() {
        return !isRoom() && server.equals(LOCAL);
    }

    boolean isRoom() {
        return !room.isEmpty();
    }

    String room() {
        return room;
    }

    /** A seeded world is a board of its own, so that the link erases nothing. */
    String board() {
        Integer seed = parameters.seed();
        return isRoom() ? Names.DEFAULT_BOARD : isLocal() && seed != null ? "seed " + seed : named;
    }

    /** The board's name is there for a proxy to route by. The referee reads it from the join. */
    String socketUrl() {
        return server + "?board=" + page.address().encode(named);
    }

    /** What this place is called in stored keys. */
    String host() {
        if (isRoom()) {
            return "room-" + (Rng.seedOf(room) >>> 1);
        }
        return isLocal() ? LOCAL : TextInput.split(server + "//", '/').get(2);
    }

    /** Puts the camera where the URL says, or where it was left. Tells whether either did. */
    boolean restore(Camera camera) {
        int[] saved = page.settings().load(viewSetting(), Destination::readView);
        boolean linked = parameters.has("x") || parameters.has("y");
        if (saved != null) {
            camera.centre(saved[0], saved[1]);
            camera.setZoom(saved[2]);
        }
        if (linked) {
            linkedSpot = new Place(coordinate("x"), coordinate("y"));
            camera.centre(linkedSpot.x(), linkedSpot.y());
        }
        return linked || saved != null;
    }

    /** Once the view has left the spot that the URL names, a reload must not jump back there. */
    void noteView(Camera camera) {
        if (linkedSpot != null && (linkedSpot.x() != camera.middleX() || linkedSpot.y() != camera.middleY())) {
            linkedSpot = null;
            parameters.drop("x", "y");
        }
    }

    private static int[] readView(String text) {
        int[] view = TextInput.integers(text, 3);
        Refusal.checkIntact(BoardRules.usual().contains(view[0], view[1]) && view[2] > 0);
        return view;
    }

    private int coordinate(String name) {
        return parameters.number(name, -BoardRules.FARTHEST, BoardRules.FARTHEST, 0);
    }

    void remember(Camera camera) {
        page.settings().save(viewSetting(), 1, camera.middleX() + "," + camera.middleY() + "," + (int) camera.zoom());
    }

    private String viewSetting() {
        return "endless.view." + host() + "/" + board();
    }

    String linkToSpot(int x, int y) {
        String seed = TextInput.keyword(requireNonNullElse(parameters.text("seed"), ""));
        return linkTo(named) + "&x=" + x + "&y=" + y
                + (seed.isEmpty() ? "" : "&seed=" + page.address().encode(seed));
    }

    boolean isAwayFromMainBoard() {
        return !board().equals(Names.DEFAULT_BOARD) || (isLocal() && !configured.isEmpty());
    }

    void goToMainBoard() {
        go(isLocal() ? page.address().page() + "?board=" + Names.DEFAULT_BOARD : linkTo(Names.DEFAULT_BOARD));
    }

    void goTo(String board) {
        go(linkTo(board));
    }

    void goToLocalWorld(String world) {
        String board = world.equals(Names.DEFAULT_BOARD)
                ? ""
                : "&board=" + page.address().encode(world);
        go(page.address().page() + "?server=local" + board);
    }

    private String linkTo(String board) {
        return page.address().page() + "?board=" + page.address().encode(board)
                + (parameters.has("server") ? "&server=" + page.address().encode(server) : "");
    }

    private void go(String url) {
        String language = parameters.keyword("lang", "ja", "en");
        page.address()
                .load(url
                        + (parameters.isOn("embed") ? "&embed=1" : "")
                        + (language == null ? "" : "&lang=" + language));
    }
}
