package masume.endless.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.endless.presenter.room.Inviting;
import masume.endless.presenter.room.RoomView;
import masume.page.message.Message;
import masume.page.tab.Sharing;
import masume.room.web.InvitationDisplay;
import org.teavm.jso.dom.html.HTMLElement;

/** The invitation, with its list of guests. */
final class RoomDisplay extends InvitationDisplay implements RoomView {

    private String listed = "";

    RoomDisplay(Root root, Dialogs dialogs) {
        super(root, dialogs, Message.of("endless.invited"), "board");
    }

    void connect(Inviting inviting, Sharing sharing) {
        connect(inviting.room(), sharing, Message.of("endless.invitation"));
        root.onClick("invite", inviting::invite);
        root.onClick("copy-spot", inviting::copySpot);
        root.onClick("leave-room", inviting::leaveRoom);
    }

    @Override
    public void allowOpening(boolean allowed) {
        root.enable("open-room", allowed);
    }

    /** A guest who keeps changing their name must not take the button from under the host's finger. */
    @Override
    public void showGuests(List<Guest> guests) {
        var ids = new StringBuilder();
        for (Guest guest : guests) {
            ids.append(guest.removed() ? '-' : '+').append(guest.id());
        }
        if (!ids.toString().equals(listed)) {
            listed = ids.toString();
            HTMLElement list = root.emptied("guests");
            for (Guest guest : guests) {
                addRow(list, guest);
            }
        }
        List<HTMLElement> names = root.all("#guests p");
        for (int i = 0; i < guests.size(); i++) {
            names.get(i).setTextContent("");
            Badges.append(names.get(i), guests.get(i).id(), guests.get(i).name());
        }
    }

    private static void addRow(HTMLElement list, Guest guest) {
        HTMLElement row = Dom.append(list, "li", guest.removed() ? "removed" : "");
        Dom.append(row, "p", "");
        HTMLElement button = Dom.append(row, "button", "");
        Texts.append(button, guest.removed() ? "room.let-back" : "room.remove");
        Dom.onClick(button, guest.button());
    }
}
