package masume.endless.presenter.menu;

import masume.endless.presenter.MenuTalk;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.line.ScriptLine;

/** The game in the page, as far as the menu script has been told of it, and the way to ask it for things. */
final class GameInPage {
    private final ScriptLine line;
    private boolean local;
    private boolean room;
    private String board = "";
    private boolean joined;
    private boolean banned;
    private int revision;
    private int ownId;

    GameInPage(ScriptLine line) {
        this.line = line;
        line.on(MenuTalk.PLACE, in -> {
            local = in.flag();
            room = in.flag();
            board = in.text();
        });
    }

    void hear(Reply reply) {
        if (reply instanceof Reply.Welcome welcome) {
            joined = true;
            banned = false;
            revision = welcome.revision();
        } else if (reply instanceof Reply.You you) {
            ownId = you.id();
        } else if (reply == Reply.Notice.RESET) {
            joined = false;
        }
    }

    void halt(boolean forBan) {
        joined = false;
        banned = forBan;
    }

    boolean isLocal() {
        return local;
    }

    boolean isOnServer() {
        return !local && !room;
    }

    String board() {
        return board;
    }

    boolean isJoined() {
        return joined;
    }

    boolean isBanned() {
        return banned;
    }

    /** Whether the referee knows the requests of this revision. */
    boolean knows(int wanted) {
        return revision >= wanted;
    }

    int ownId() {
        return ownId;
    }

    void send(Request request) {
        line.say(MenuTalk.REQUEST, request.encode());
    }

    void goToBoard(String name) {
        line.say(MenuTalk.GO_TO_BOARD, name);
    }

    void goToWorld(String name) {
        line.say(MenuTalk.GO_TO_WORLD, name);
    }

    void goToMainBoard() {
        line.say(MenuTalk.GO_TO_MAIN_BOARD);
    }

    void lookAt(Place cell) {
        line.say(MenuTalk.LOOK_AT, cell.x(), cell.y());
    }
}
