package masume.endless.web;

import masume.browser.BrowserTabs;
import masume.browser.IndexedDb;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.SocketTransport;
import masume.browser.widget.Dialogs;
import masume.endless.presenter.EndlessPresenter;
import masume.endless.presenter.play.Connections;
import masume.page.Environment;
import masume.room.web.InvitationDisplay;
import masume.room.wire.Contacts;

/** Wires the endless page. */
public final class EndlessPage {
    private EndlessPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new EndlessDisplay(body, page.clock());
            var dialogs = new Dialogs(body);
            var menu = new MenuDisplay(body, dialogs);
            var room = new RoomDisplay(body, dialogs);
            var presenter = new EndlessPresenter(page, view, menu, room, connectionsOf(page, body));
            view.connect(presenter);
            menu.connect(presenter.menu());
            room.connect(presenter.inviting(), page.sharing());
            new PointerInput(view.board(), page, presenter.board());
            BoardKeys.connect(view.board().canvas(), presenter.board());
            presenter.open();
        });
    }

    private static Connections connectionsOf(Environment page, Root body) {
        return new Connections(
                body.element().getAttribute("data-server"),
                !body.element().getAttribute("data-trackers").equals(Contacts.NONE),
                SocketTransport::new,
                IndexedDb::open,
                new BrowserTabs(),
                InvitationDisplay.servicesOf(page, body));
    }
}
