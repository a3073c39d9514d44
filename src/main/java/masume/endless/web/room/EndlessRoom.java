package masume.endless.web.room;

import masume.browser.LaterScript;
import masume.browser.Page;
import masume.endless.local.RoomTalk;
import masume.endless.presenter.room.RoomPresenter;
import masume.room.Contacts;
import masume.room.web.BrowserNetwork;
import masume.room.web.TabConsent;

/** Wires the room script. */
public final class EndlessRoom {
    private EndlessRoom() {}

    public static void main(String[] args) {
        Page.join((page, body) -> {
            var view = new RoomDisplay(body);
            var contacts = new Contacts(
                    page,
                    body.element().getAttribute("data-trackers"),
                    body.element().getAttribute("data-ice"));
            view.connect(new RoomPresenter(
                    page, view, LaterScript.toPage(RoomTalk.SCRIPT), new BrowserNetwork(), contacts, new TabConsent()));
        });
    }
}
