package masume.endless.presenter;

import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.menu.MenuView;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Connections;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.EndlessView;
import masume.endless.presenter.play.Goals;
import masume.endless.presenter.play.Scoreboard;
import masume.endless.presenter.play.Session;
import masume.endless.presenter.room.Inviting;
import masume.endless.presenter.room.RoomView;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** Puts the page's parts together, and hands each reply to all of them. */
public final class EndlessPresenter {
    private static final int REFRESH_MILLIS = 10_000;

    private final Environment page;
    private final EndlessView view;
    private final Connections connections;
    private final Destination destination;
    private final Scoreboard scoreboard;
    private final Session session;
    private final BoardPresenter board;
    private final MenuPresenter menu;
    private final Inviting inviting;
    private final Goals goals;
    private final Timer refresh;

    public EndlessPresenter(
            Environment page, EndlessView view, MenuView menuView, RoomView roomView, Connections connections) {
        this.page = page;
        this.view = view;
        this.connections = page.parameters().isOn("preview") ? connections.apart() : connections;
        destination = new Destination(page, this.connections.configuredServer(), this.connections.hasRooms());
        scoreboard = new Scoreboard(page, view);
        session = new Session(page, view, destination, new Replies());
        board = new BoardPresenter(page, view, destination, session, scoreboard);
        menu = new MenuPresenter(page, menuView, this.connections.database(), destination, session, board);
        inviting = new Inviting(page, roomView, connections.rooms(), destination, session, board.camera());
        goals = new Goals(page, view);
        refresh = new Timer(page.clock());
    }

    public void open() {
        view.showPlace(
                !destination.isLocal(),
                destination.isRoom(),
                destination.isAwayFromMainBoard(),
                destination.allowsInviting());
        goals.show();
        page.store().onOutsideChange(goals::show);
        page.visibility().onShown(this::refresh);
        page.visibility().onHidden(page.updates()::offer);
        board.open();
        inviting.open(connections);
    }

    public BoardPresenter board() {
        return board;
    }

    public Inviting inviting() {
        return inviting;
    }

    public MenuPresenter menu() {
        return menu;
    }

    public void onMenuOpen() {
        goals.show();
        menu.fillDialog();
    }

    /** Others play out of sight too, so the minimap is asked for now and then. The day may have changed as well. */
    private void refresh() {
        if (session.isJoined() && !page.visibility().isHidden()) {
            goals.show();
            board.minimap().refresh();
            refresh.after(REFRESH_MILLIS, this::refresh);
        }
    }

    /** Says why play has stopped, with a button for the likeliest next step. Only damage is a reason to start anew. */
    private Notices.Notice offerWayOut(Message reason, @Nullable ErrorCode code) {
        Notices notices = page.notices();
        if (destination.isLocal()) {
            return code == ErrorCode.DAMAGED
                    ? notices.offer(reason, Message.of("endless.new-world"), menu::startNewWorld)
                    : notices.showOnPage(reason);
        } else if (destination.isRoom() && code == null) {
            // The guest's card says what has become of the host.
            return () -> {};
        } else if (code == ErrorCode.NO_SUCH_BOARD && destination.isAwayFromMainBoard()) {
            return notices.offer(reason, Message.of("endless.to-main-board"), destination::goToMainBoard);
        }
        boolean removed = code == ErrorCode.BANNED && destination.isRoom();
        return notices.offer(
                removed ? Message.of("endless.removed") : reason,
                Message.of("endless.play-locally"),
                menu::playLocally);
    }

    private final class Replies implements Session.Listener {
        @Override
        public void hear(Reply reply) {
            board.hear(reply);
            scoreboard.hear(reply);
            menu.hear(reply);
            goals.hear(reply);
            inviting.hear(reply);
            if (reply instanceof Reply.Welcome) {
                refresh();
            } else if (reply == Reply.Notice.FINISHED) {
                page.embeddingPage().ended();
            }
        }

        @Override
        public void refusedLogIn(ErrorCode code) {
            menu.refuseLogIn(code);
        }

        @Override
        public void refused(ErrorCode code) {
            scoreboard.showRefusal(code);
        }

        @Override
        public Notices.Notice halted(Message reason, @Nullable ErrorCode code) {
            menu.onHalt();
            return offerWayOut(reason, code);
        }
    }
}
