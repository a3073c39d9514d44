package masume.endless.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Notices;
import masume.page.line.LazyScript;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import org.jspecify.annotations.Nullable;

/** The page's side of the menu script, which is fetched when a dialog opens or another player comes. */
final class MenuLink {
    /** What a script that starts late must still be told: the welcome, the player and the latest head count. */
    private final List<Reply> missed = new ArrayList<>();

    private final LazyScript script;
    private final ScriptLine line;
    private final Environment page;
    private final Destination destination;
    private final Session session;
    private final BoardPresenter board;
    private boolean banned;
    private boolean resetting;
    private boolean fetchedForCompany;

    MenuLink(
            Environment page,
            Transport.Opener scripts,
            Destination destination,
            Session session,
            BoardPresenter board) {
        this.page = page;
        this.destination = destination;
        this.session = session;
        this.board = board;
        script = new LazyScript(page.notices(), scripts, MenuTalk.SCRIPT);
        line = script.line();
        script.onStart(this::catchUp);
        line.on(MenuTalk.REQUEST, in -> send(Request.decode(in.text())));
        line.on(MenuTalk.GO_TO_BOARD, in -> destination.goTo(in.text()));
        line.on(MenuTalk.GO_TO_WORLD, in -> destination.goToLocalWorld(in.text()));
        line.on(MenuTalk.GO_TO_MAIN_BOARD, in -> destination.goToMainBoard());
        line.on(MenuTalk.LOOK_AT, in -> board.lookAt(new Place(in.number(), in.number())));
    }

    private void catchUp() {
        line.say(MenuTalk.PLACE, destination.isLocal(), destination.isRoom(), destination.board());
        for (Reply reply : missed) {
            pass(reply);
        }
        if (!session.isJoined()) {
            line.say(MenuTalk.HALTED, banned);
        }
        board.onFrame(this::showSight);
        showSight();
    }

    private void showSight() {
        Camera camera = board.camera();
        Place middle = new Place(camera.middleX(), camera.middleY());
        Place corner = camera.cornerOf(middle);
        line.say(MenuTalk.SIGHT, camera.width(), camera.height(), middle.x(), middle.y(), corner.x(), corner.y(), (int)
                (100 * camera.cell()));
    }

    void dialogOpened() {
        script.require(() -> line.say(MenuTalk.OPENED));
    }

    void hear(Reply reply) {
        if (script.isRunning()) {
            pass(reply);
        } else if (reply instanceof Reply.Welcome) {
            missed.clear();
            missed.add(reply);
        } else if (reply instanceof Reply.You) {
            missed.add(reply);
        } else if (reply instanceof Reply.Players players) {
            missed.removeIf(earlier -> earlier instanceof Reply.Players);
            missed.add(reply);
            // Only once: a fetch that fails would otherwise be reported at every head count.
            if (players.count() > 1 && !fetchedForCompany) {
                fetchedForCompany = true;
                script.require(() -> {});
            }
        }
        tellOfReset(reply);
    }

    private void pass(Reply reply) {
        if (reply instanceof Reply.Welcome) {
            var codes = new StringBuilder(session.identity().inPlay());
            for (String earlier : session.identity().earlierCodes()) {
                codes.append(' ').append(earlier);
            }
            line.say(MenuTalk.CODES, codes.toString());
        }
        if (!(reply instanceof Reply.Snapshot
                || reply instanceof Reply.Update
                || reply instanceof Reply.Claims
                || reply instanceof Reply.Minimap)) {
            line.say(MenuTalk.REPLY, reply.encode());
        }
    }

    private void tellOfReset(Reply reply) {
        if (reply == Reply.Notice.RESET && resetting) {
            page.notices().flash(Message.of("endless.was-reset"));
        } else if (reply == Reply.Notice.RESET) {
            page.notices().showOnPage(Message.of("endless.was-reset"));
        } else if (reply instanceof Reply.Failure || reply instanceof Reply.Welcome) {
            resetting = false;
        }
    }

    private void send(Request request) {
        resetting |= request == Request.Word.RESET;
        if (request instanceof Request.Join join) {
            session.logIn(join.secret());
        } else if (request == Request.Word.FORGET) {
            session.forget();
        } else {
            session.send(request);
        }
    }

    void refuseLogIn(ErrorCode code) {
        line.say(MenuTalk.LOG_IN_REFUSED, code.textKey());
    }

    /** Says why play has stopped, with a button for the likeliest next step. Only damage is a reason to start anew. */
    Notices.Notice offerWayOut(Message reason, @Nullable ErrorCode code) {
        banned = code == ErrorCode.BANNED;
        line.say(MenuTalk.HALTED, banned);
        Notices notices = page.notices();
        if (destination.isLocal()) {
            return code == ErrorCode.DAMAGED
                    ? notices.offer(
                            reason,
                            Message.of("endless.new-world"),
                            () -> script.require(() -> line.say(MenuTalk.NEW_WORLD)))
                    : notices.showOnPage(reason);
        } else if (destination.isRoom() && code == null) {
            // The room script says what has become of the host.
            return () -> {};
        }
        return code == ErrorCode.NO_SUCH_BOARD && destination.isAwayFromMainBoard()
                ? notices.offer(reason, Message.of("endless.to-main-board"), destination::goToMainBoard)
                : notices.offer(
                        banned && destination.isRoom() ? Message.of("endless.removed") : reason,
                        Message.of("endless.play-locally"),
                        () -> destination.goToLocalWorld(Names.DEFAULT_BOARD));
    }
}
