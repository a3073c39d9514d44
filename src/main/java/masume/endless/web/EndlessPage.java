package masume.endless.web;

import masume.browser.BrowserTabs;
import masume.browser.IndexedDb;
import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.browser.SocketTransport;
import masume.endless.presenter.Connections;
import masume.endless.presenter.EndlessPresenter;
import masume.room.Contacts;

/** Wires the endless page. */
public final class EndlessPage {
    private EndlessPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new EndlessDisplay(body, page.clock());
            String server = body.element().getAttribute("data-server");
            boolean hasRooms = !body.element().getAttribute("data-trackers").equals(Contacts.NONE);
            var presenter = new EndlessPresenter(
                    page,
                    view,
                    new Connections(
                            server,
                            hasRooms,
                            SocketTransport::new,
                            IndexedDb::open,
                            new BrowserTabs(),
                            ScriptTransport::open));
            view.connect(presenter);
            new PointerInput(view.board(), page, presenter.board());
            KeyInput.connect(view.board().canvas(), presenter.board());
            presenter.open();
        });
    }
}
