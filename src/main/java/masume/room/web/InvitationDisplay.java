package masume.room.web;

import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.SessionText;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.tab.Sharing;
import masume.room.InvitationView;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomState;
import masume.room.RoomStatus;
import masume.room.TabConsent;
import masume.room.wire.Contacts;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The parts of a page that every room has: the invitation's dialog, and a guest's card. */
public class InvitationDisplay implements InvitationView {
    private static final String CONSENT_KEY = "masume.joined";

    protected final Root root;
    private final Dialogs dialogs;
    private final Message invited;
    private final String firstFocus;
    private String shownName = "";

    /** A guest is greeted with the message, and once they are in, the named part gets the focus. */
    public InvitationDisplay(Root root, Dialogs dialogs, Message invited, String firstFocus) {
        this.dialogs = dialogs;
        this.root = root;
        this.invited = invited;
        this.firstFocus = firstFocus;
    }

    /** The browser's, with the trackers and servers that the site has written into the page's body. */
    public static RoomServices servicesOf(Environment page, Root body) {
        HTMLElement site = body.element();
        var contacts = new Contacts(page, site.getAttribute("data-trackers"), site.getAttribute("data-ice"));
        return new RoomServices(
                new BrowserNetwork(),
                contacts,
                new TabConsent(SessionText.read(CONSENT_KEY), terms -> SessionText.write(CONSENT_KEY, terms)));
    }

    /** The message goes with the link when it is shared. */
    public void connect(RoomPresenter room, Sharing sharing, Message invitation) {
        HTMLInputElement link = root.input("invite-link");
        onSubmit("inviting", "open-room", name -> {
            room.open(name);
            root.focus("copy-invite");
        });
        root.onClick("close-room", () -> {
            room.leave();
            root.focus("open-room");
        });
        root.onClick("replace-link", room::replaceLink);
        root.onClick("copy-invite", () -> sharing.copy(link.getValue()));
        root.onClick("share-invite", () -> sharing.share(invitation, link.getValue()));
        onSubmit("joining", "join-room", room::join);
        Dom.on(link, "focus", event -> link.select());
    }

    /** The action gets the name from that section's field, or null if it has not been changed. */
    private void onSubmit(String section, String button, Consumer<@Nullable String> action) {
        HTMLInputElement field = root.within(section).input("own-name");
        root.onClick(button, () -> action.accept(field.getValue().equals(shownName) ? null : field.getValue()));
        Keys.onEnter(field, root.part(button)::click);
    }

    @Override
    public void showContacts(String hosts) {
        for (HTMLElement place : root.all("[data-part=contacts]")) {
            Texts.append(Dom.append(place, "p", ""), "room.consent-friends");
            Texts.append(Dom.append(place, "p", ""), "room.consent-services", hosts);
        }
    }

    @Override
    public void showOwnName(@Nullable String name) {
        shownName = name == null ? "" : name;
        for (HTMLElement element : root.all(".own-name")) {
            var section = new Root(element);
            Dom.mark(element, "open", name == null);
            section.text(
                    "name-label",
                    shownName.isEmpty() ? Message.of("room.your-name") : Message.of("room.named", shownName));
            section.input("own-name").setValue(shownName);
            section.input("own-name").setPlaceholder(Texts.get("room.optional"));
        }
    }

    @Override
    public void showRoom(RoomStatus status) {
        root.element()
                .setAttribute("data-room", status.link().isEmpty() ? "closed" : status.isHost() ? "open" : "guest");
        root.element().setAttribute("data-room-state", TextInput.keyword(status.state()));
        Dom.mark(root.element(), "data-room-trouble", status.isTroubled());
        if (!root.input("invite-link").getValue().equals(status.link())) {
            root.input("invite-link").setValue(status.link());
        }
        for (HTMLElement place : root.all("[data-part=room-status]")) {
            say(place, status.sentence());
        }
        showCard(status);
    }

    private void showCard(RoomStatus status) {
        boolean asking = status.state() == RoomState.INVITED;
        Message button = status.button();
        say(root.part("joining-status"), asking ? invited : status.sentence());
        root.show("joining", status.needsCard());
        root.show("join-terms", asking);
        root.show("join-room", button != null);
        if (button != null) {
            say(root.part("join-room"), button);
        }

        if (status.state() == RoomState.JOINED && Dom.mayMoveFocus() && !Dialogs.isAnyOpen()) {
            root.focus(firstFocus);
        }
    }

    /** A status that is written again would be read out again. */
    private static void say(HTMLElement place, Message text) {
        if (!place.getTextContent().contains(Texts.get(text))) {
            place.setTextContent("");
            Texts.append(place, text);
        }
    }

    @Override
    public void openInvitation() {
        dialogs.open("inviting");
    }

    @Override
    public void showInTitle(@Nullable Message news) {
        Texts.setTitle(
                news == null ? Message.of("title") : Message.of("site.two-sentences", news, Message.of("title")));
    }
}
