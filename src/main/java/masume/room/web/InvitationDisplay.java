package masume.room.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.tab.Sharing;
import masume.room.Contacts;
import masume.room.Hosting;
import masume.room.InvitationView;
import masume.room.Joining;
import masume.room.RoomServices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The parts of a page that every room has: the invitation's dialog, and a guest's card. */
public class InvitationDisplay implements InvitationView {
    protected final Root root;
    private final Message invited;
    private final String firstFocus;

    /** A guest is greeted with the message, and once they are in, the named part gets the focus. */
    public InvitationDisplay(Root root, Message invited, String firstFocus) {
        this.root = root;
        this.invited = invited;
        this.firstFocus = firstFocus;
    }

    /** The browser's, with the trackers and servers that the site has written into the page's body. */
    public static RoomServices servicesOf(Environment page, Root body) {
        HTMLElement site = body.element();
        var contacts = new Contacts(page, site.getAttribute("data-trackers"), site.getAttribute("data-ice"));
        return new RoomServices(new BrowserNetwork(), contacts, new TabConsent());
    }

    /** The message goes with the link when it is shared. */
    public void connect(Hosting hosting, Joining joining, Sharing sharing, Message invitation) {
        HTMLInputElement link = root.input("invite-link");
        root.onClick("open-room", () -> {
            hosting.open();
            root.focus("copy-invite");
        });
        root.onClick("close-room", () -> {
            hosting.close();
            root.focus("open-room");
        });
        root.onClick("replace-link", hosting::replaceLink);
        root.onClick("copy-invite", () -> sharing.copy(link.getValue()));
        root.onClick("share-invite", () -> sharing.share(invitation, link.getValue()));
        root.onClick("join-room", joining::join);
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
    }

    @Override
    public void showHostStatus(Message status, boolean trouble) {
        for (HTMLElement place : root.all("[data-part=room-status]")) {
            place.setTextContent("");
            Texts.append(place, status);
        }
        Dom.mark(root.element(), "data-room-trouble", trouble);
    }

    @Override
    public void askToJoin() {
        showCard(invited, true);
    }

    @Override
    public void showJoining(@Nullable Message status) {
        if (status != null) {
            showCard(status, false);
            return;
        }
        root.show("joining", false);
        if (Dom.mayMoveFocus() && !Dialogs.isAnyOpen()) {
            root.focus(firstFocus);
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
