package masume.endless.web.room;

import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.endless.local.RoomTalk;
import masume.endless.presenter.room.RoomPresenter;
import masume.page.Message;
import masume.room.web.BrowserNetwork;
import masume.room.web.InvitationDisplay;
import masume.room.web.TabConsent;

/** Wires the room script. */
public final class EndlessRoom {
    private EndlessRoom() {}

    public static void main(String[] args) {
        Page.join((page, body) -> {
            var view = new RoomDisplay(body);
            var presenter = new RoomPresenter(
                    page,
                    view,
                    ScriptTransport.toPage(RoomTalk.SCRIPT),
                    new BrowserNetwork(),
                    InvitationDisplay.contactsOf(page, body),
                    new TabConsent());
            view.connect(presenter.hosting(), presenter.joining(), page.sharing(), Message.of("endless.invitation"));
            body.onClick("leave-room", presenter::leave);
        });
    }
}
