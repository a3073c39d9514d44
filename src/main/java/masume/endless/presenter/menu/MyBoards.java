package masume.endless.presenter.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.message.Message;

/** The private boards that the server knows this player to own or to have visited. */
final class MyBoards {

    /** Enough to tell boards apart. The whole name is a board's key, and someone may be streaming. */
    private static final int NAME_SHOWN = 6;

    private final MenuView view;
    private final Destination destination;
    private final Session session;
    private final BiConsumer<Message, Runnable> ask;

    private boolean removing;

    MyBoards(MenuView view, Destination destination, Session session, BiConsumer<Message, Runnable> ask) {
        this.view = view;
        this.destination = destination;
        this.session = session;
        this.ask = ask;
    }

    void hear(Reply reply) {
        if (reply instanceof Reply.Welcome) {
            removing = false;
            // It may be another player who is welcomed.
            view.showMyBoards(List.of());
            if (view.isDialogOpen()) {
                request();
            }
        } else if (reply instanceof Reply.KnownBoards known) {
            var rows = new ArrayList<MenuView.MyBoard>();
            for (Reply.KnownBoard board : known.boards()) {
                rows.add(row(board));
            }
            view.showMyBoards(rows);
            if (removing && session.isJoined()) {
                view.returnToBoards();
            }
            removing = false;
        } else if (reply instanceof Reply.Failure) {
            removing = false;
        }
    }

    void request() {
        if (!destination.isLocal() && !destination.isRoom() && session.isJoined()) {
            session.send(Request.Word.BOARDS);
        }
    }

    private MenuView.MyBoard row(Reply.KnownBoard board) {
        String name = board.name();
        String title = name.substring(0, Math.min(NAME_SHOWN, name.length())) + "… "
                + (board.width() == 0 ? "∞" : board.width() + "×" + board.height());
        boolean here = name.equals(destination.board());
        Message facts = Message.of(
                here ? "endless.known.here" : board.daysAgo() == 0 ? "endless.known.today" : "endless.known.facts",
                board.points(),
                board.daysAgo());
        Message question =
                Message.of(board.own() ? "endless.known.confirm-delete" : "endless.known.confirm-remove", title);
        return new MenuView.MyBoard(
                title,
                board.own(),
                facts,
                () -> destination.goTo(name),
                () -> ask.accept(question, () -> {
                    removing = true;
                    session.send(new Request.Delete(name));
                }));
    }
}
