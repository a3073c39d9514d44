package masume.endless.presenter.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.protocol.Names;
import masume.page.Environment;
import masume.page.address.Parameters;
import masume.page.message.Message;
import masume.room.known.KnownRoom;
import masume.room.known.KnownRooms;
import masume.room.wire.Contacts;
import masume.room.wire.RoomKey;
import org.jspecify.annotations.Nullable;

/** Which board on which referee the URL and the site's configuration lead to. */
public final class Destination {
    /** What the game is called among the rooms. */
    public static final String GAME = "endless";

    private static final String LOCAL = "local";
    private static final String SEED_TEXT = "seed-of.";

    private final Environment page;
    private final Parameters parameters;
    private final String configured;
    private final boolean hasRooms;
    private final String named;
    private final String server;

    /** The key of a friend's room, or empty. It beats any server. */
    private final String room;

    /** The key in the link if it is this browser's own, or else empty. */
    private final String ownRoom;

    public Destination(Environment page, String configured, boolean hasRooms) {
        this.page = page;
        this.parameters = page.parameters();
        this.configured = configured;
        this.hasRooms = hasRooms;
        String linked = linkedRoom();
        KnownRoom own = new KnownRooms(page).find(KnownRoom.Role.HOSTED, GAME, linked);
        room = own == null ? linked : "";
        ownRoom = own == null ? "" : linked;
        if (own != null) {
            pointAt(own.world());
        }
        named = namedBoard(parameters);
        server = chooseServer(page, configured);
        keepKeyOutOfQuery();
        noteSeed();
        // A link to the same page with another fragment loads nothing by itself.
        page.address().onFragmentChange(() -> {
            if (!linkedRoom().equals(room) || !namedBoard(parameters).equals(named)) {
                page.address().reload();
            }
        });
    }

    private String linkedRoom() {
        try {
            String key = RoomKey.linkedIn(parameters);
            if (key.isEmpty() || hasRooms) {
                return key;
            }
            throw new Refusal("room.state.switched-off");
        } catch (Refusal cause) {
            page.notices().show(Message.badLink(cause));
            return "";
        }
    }

    /** Makes the URL that of a local world, since a room's link does not name one. */
    private void pointAt(String world) {
        String seed = seedTextOf(world);
        if (parameters.has("server") || !configured.isEmpty()) {
            parameters.set("server", LOCAL);
        }
        parameters.drop("seed", "board");
        if (seed != null) {
            parameters.set("seed", seed);
        } else if (!world.equals(Names.DEFAULT_BOARD)) {
            parameters.set("board", world);
        }
    }

    private static String namedBoard(Parameters parameters) {
        try {
            CharSequence linked = parameters.fragment("board");
            String typed = linked == null ? parameters.text("board") : linked.toString();
            return typed == null ? Names.DEFAULT_BOARD : Names.board(typed);
        } catch (Refusal unusable) {
            parameters.complain("endless.bad-board", "board", "", "");
            return Names.DEFAULT_BOARD;
        }
    }

    /** A query goes into the log of whoever hosts the site, again at each reload. */
    private void keepKeyOutOfQuery() {
        if (isPrivate(named) && parameters.has("board") && !isRoom()) {
            parameters.drop("board");
            page.address().rewrite(page.address().page() + page.address().query() + fragmentOf(named));
        }
    }

    private static boolean isPrivate(String board) {
        return board.startsWith(Names.PRIVATE_PREFIX);
    }

    private String fragmentOf(String board) {
        return isPrivate(board) ? "#board=" + page.address().encode(board) : "";
    }

    /** The world's name has only the seed's number, which would tell the player nothing. */
    private void noteSeed() {
        if (isLocal() && parameters.seed() != null) {
            page.store().tryWriteVersioned(SEED_TEXT + board(), 1, requireNonNull(parameters.text("seed")));
        }
    }

    private @Nullable String seedTextOf(String world) {
        return page.store().readVersioned(SEED_TEXT + world, text -> text);
    }

    public Message nameOfLocalWorld(String world) {
        String seed = seedTextOf(world);
        if (seed != null) {
            return Message.of("endless.seeded-world", TextInput.quote(seed));
        }
        return world.startsWith(Names.SEEDED_PREFIX)
                ? Message.of("endless.some-seeded-world")
                : Message.of("site.as-typed", world);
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
        return socketAddress(page.address().resolve(configured.equals(Contacts.OWN_SERVER) ? "../ws" : configured));
    }

    /** Without a query. One that is no URL is left for the transport to fail on. */
    private static String socketAddress(String url) {
        String bare = TextInput.split(TextInput.split(url, '#').get(0), '?').get(0);
        return bare.startsWith("http") ? "ws" + bare.substring("http".length()) : bare;
    }

    public boolean isLocal() {
        return !isRoom() && server.equals(LOCAL);
    }

    public boolean isRoom() {
        return !room.isEmpty();
    }

    /** A server needs no room. */
    public boolean allowsInviting() {
        return hasRooms && (isLocal() || isRoom());
    }

    public String room() {
        return room;
    }

    public String ownRoom() {
        return ownRoom;
    }

    /** A seeded world is a board of its own, so that the link erases nothing. */
    public String board() {
        Integer seed = parameters.seed();
        return isRoom() ? Names.DEFAULT_BOARD : isLocal() && seed != null ? Names.SEEDED_PREFIX + seed : named;
    }

    /** The board's name is there for a proxy to route by. The referee reads it from the join, and a proxy must not log a key. */
    String socketUrl() {
        return server + "?board=" + page.address().encode(isPrivate(named) ? Names.PRIVATE_PREFIX : named);
    }

    /** What this place is called in stored keys. */
    String host() {
        if (isRoom()) {
            return "room-" + (Rng.seedOf(room) >>> 1);
        }
        return isLocal() ? LOCAL : TextInput.split(server + "//", '/').get(2);
    }

    public String linkToSpot(int x, int y) {
        String seed = TextInput.keyword(requireNonNullElse(parameters.text("seed"), ""));
        return linkTo(
                named,
                "&x=" + x + "&y=" + y
                        + (seed.isEmpty() ? "" : "&seed=" + page.address().encode(seed)));
    }

    public boolean isAwayFromMainBoard() {
        return !board().equals(Names.DEFAULT_BOARD) || (isLocal() && !configured.isEmpty());
    }

    public void goToMainBoard() {
        if (isLocal()) {
            go("?board=" + Names.DEFAULT_BOARD);
        } else {
            goTo(Names.DEFAULT_BOARD);
        }
    }

    public void goTo(String board) {
        page.address().load(linkTo(board, parameters.ofLook()));
    }

    public void goToLocalWorld(String world) {
        String seed = seedTextOf(world);
        String board = world.equals(Names.DEFAULT_BOARD)
                ? ""
                : "&board=" + page.address().encode(world);
        go("?server=local" + (seed == null ? board : "&seed=" + page.address().encode(seed)));
    }

    /** Each further pair begins with an ampersand. */
    private String linkTo(String board, String further) {
        String pairs = (isPrivate(board) ? "" : "&board=" + page.address().encode(board))
                + (parameters.has("server") ? "&server=" + page.address().encode(server) : "")
                + further;
        return page.address().page() + (pairs.isEmpty() ? "" : "?" + pairs.substring(1)) + fragmentOf(board);
    }

    private void go(String query) {
        page.address().load(page.address().page() + query + parameters.ofLook());
    }
}
