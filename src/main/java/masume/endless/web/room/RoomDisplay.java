package masume.endless.web.room;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.core.TextInput;
import masume.endless.presenter.room.RoomPresenter;
import masume.endless.presenter.room.RoomView;
import masume.endless.web.Badges;
import masume.page.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The invitation's dialog, and the card over a guest's board. */
final class RoomDisplay implements RoomView {
    private final Root root;
    private String listed = "";

    RoomDisplay(Root root) {
        this.root = root;
    }

    void connect(RoomPresenter presenter) {
        HTMLInputElement link = root.input("invite-link");
        root.onClick("open-room", () -> {
            presenter.hosting().open();
            root.focus("copy-invite");
        });
        root.onClick("close-room", () -> {
            presenter.hosting().close();
            root.focus("open-room");
        });
        root.onClick("replace-link", presenter.hosting()::replaceLink);
        root.onClick("copy-invite", () -> presenter.copy(link.getValue()));
        root.onClick("share-invite", () -> presenter.share(link.getValue()));
        root.onClick("join-room", presenter.joining()::join);
        root.onClick("leave-room", presenter::leave);
        Dom.on(link, "focus", event -> link.select());
    }

    @Override
    public void showContacts(String hosts) {
        for (HTMLElement place : root.all("[data-part=contacts]")) {
            Texts.append(Dom.append(place, "p", ""), "room.consent-friends");
            Texts.append(Dom.append(place, "p", ""), "room.consent-services", hosts);
        }
    }

    @Override
    public void showInvitation(Invitation state, String link) {
        root.element().setAttribute("data-room", TextInput.keyword(state));
        root.input("invite-link").setValue(link);
        Dom.mark(root.part("open-room"), "disabled", false);
    }

    @Override
    public void showHostStatus(Message status, boolean trouble) {
        root.text("room-status", status);
        Dom.mark(root.element(), "data-room-trouble", trouble);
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

    @Override
    public void askToJoin() {
        showCard(Message.of("endless.invited"), true);
    }

    @Override
    public void showJoining(@Nullable Message status) {
        if (status != null) {
            showCard(status, false);
            return;
        }
        root.show("joining", false);
        if (Dom.mayMoveFocus() && !Dialogs.isAnyOpen()) {
            root.focus("board");
        }
    }

    /** A status that is written again would be read out again. */
    private void showCard(Message text, boolean asking) {
        if (!root.part("joining-status").getTextContent().contains(Texts.get(text))) {
            root.text("joining-status", text);
        }
        root.show("joining", true);
        root.show("join-terms", asking);
        root.show("join-room", asking);
    }
}
