package masume.endless.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Texts;
import masume.core.Parameters;
import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Names;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** Which board on which referee the URL and the site's configuration lead to, and what is remembered of it. */
final class Destination {
    private static final String LOCAL = "local";

    private final Parameters parameters = Page.parameters();
    private final @Nullable String seedText = Page.seedText();
    private final String named = namedBoard();
    private final String server = chooseServer();

    private String namedBoard() {
        String typed = parameters.text("board");
        try {
            return typed == null ? Names.DEFAULT_BOARD : Names.board(typed);
        } catch (Refusal unusable) {
            parameters.complain("endless.bad-board", "board", "", "");
            return Names.DEFAULT_BOARD;
        }
    }

    private String chooseServer() {
        String typed = parameters.text("server");
        String keyword = typed == null ? "" : TextInput.keyword(typed);
        if (typed != null && (keyword.startsWith("wss://") || keyword.startsWith("ws://"))) {
            return resolve(typed);
        }
        if (typed != null && !keyword.equals(LOCAL)) {
            parameters.complain("endless.bad-server", "server", "", "");
        }
        String configured = Dom.document().getBody().getAttribute("data-server");
        if (keyword.equals(LOCAL) || seedText != null || configured.isEmpty()) {
            return LOCAL;
        }
        return resolve(configured.equals("self") ? "../ws" : configured);
    }

    boolean isLocal() {
        return server.equals(LOCAL);
    }

    /** A seeded world is a board of its own, so that the link erases nothing. */
    String board() {
        return isLocal() && seedText != null ? "seed " + Rng.seedOf(seedText) : named;
    }

    @Nullable
    String seedText() {
        return seedText;
    }

    /** The board's name is there for a proxy to route by. The referee reads it from the join. */
    String socketUrl() {
        return server + "?board=" + Window.encodeURIComponent(named);
    }

    String host() {
        return TextInput.split(server + "//", '/').get(2);
    }

    /** Each server has a secret of its own, so none can learn another's. */
    String secret() {
        String secret = isLocal() ? null : Setting.load("endless.secret." + host(), Names::code);
        return secret == null ? "" : secret;
    }

    void saveSecret(String secret) {
        Setting.save("endless.secret." + host(), secret);
    }

    /** Puts the camera where the URL says, or where it was left. Tells whether either did. */
    boolean restore(Camera camera) {
        int[] saved = Setting.load(viewSetting(), text -> {
            List<String> fields = TextInput.split(text, ',');
            Refusal.checkIntact(fields.size() == 3);
            int[] view = {
                TextInput.integer(fields.get(0)), TextInput.integer(fields.get(1)), TextInput.integer(fields.get(2))
            };
            Refusal.checkIntact(BoardRules.usual().contains(view[0], view[1]) && view[2] > 0);
            return view;
        });
        boolean linked = parameters.has("x") || parameters.has("y");
        if (saved != null) {
            camera.centre(saved[0], saved[1]);
            camera.setZoom(saved[2]);
        }
        if (linked) {
            camera.centre(coordinate("x"), coordinate("y"));
        }
        return linked || saved != null;
    }

    private int coordinate(String name) {
        return parameters.number(name, -BoardRules.FARTHEST, BoardRules.FARTHEST, 0);
    }

    void remember(Camera camera) {
        Setting.save(viewSetting(), camera.middleX() + "," + camera.middleY() + "," + (int) camera.zoom());
    }

    private String viewSetting() {
        return "endless.view." + (isLocal() ? LOCAL : host()) + "/" + board();
    }

    String linkToSpot(int x, int y) {
        return linkTo(named) + "&x=" + x + "&y=" + y
                + (seedText == null ? "" : "&seed=" + Window.encodeURIComponent(seedText));
    }

    boolean isAwayFromMainBoard() {
        boolean configured =
                !Dom.document().getBody().getAttribute("data-server").isEmpty();
        return !board().equals(Names.DEFAULT_BOARD) || (isLocal() && configured);
    }

    String linkToMainBoard() {
        return isLocal() ? Page.address() + "?board=" + Names.DEFAULT_BOARD : linkTo(Names.DEFAULT_BOARD);
    }

    String linkTo(String board) {
        return Page.address() + "?board=" + Window.encodeURIComponent(board)
                + (parameters.has("server") ? "&server=" + Window.encodeURIComponent(server) : "");
    }

    /** Goes to another board, or to local play. It replaces the page, so a blog's history gains nothing. */
    void go(String address) {
        String embed = Page.parameters().has("embed") ? "&embed=1" : "";
        Location.current().replace(address + embed + (parameters.has("lang") ? "&lang=" + Texts.language() : ""));
    }

    /** As a WebSocket address without a query. One that is no URL is left for the link to fail on. */
    @JSBody(
            params = "url",
            script =
                    "try { return new URL(url, location.href).href.replace(/^http/, 'ws').split(/[?#]/)[0]; } catch (bad) { return url; }")
    private static native String resolve(String url);
}
