package masume.blocks.web.versus;

import java.util.function.Function;
import masume.blocks.presenter.versus.friend.HostTalk;
import masume.blocks.presenter.versus.friend.MatchHost;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.page.Message;
import masume.page.line.ScriptLine;
import masume.room.Contacts;
import masume.room.Joining;
import masume.room.Room;
import masume.room.web.BrowserNetwork;
import masume.room.web.InvitationDisplay;
import masume.room.web.TabConsent;

/** Wires the room script. */
public final class VersusRoom {
    private VersusRoom() {}

    public static void main(String[] args) {
        Page.join((page, body) -> {
            var view = new InvitationDisplay(body, Message.of("versus.invited"), "start");
            var consent = new TabConsent();
            Contacts contacts = InvitationDisplay.contactsOf(page, body);
            ScriptLine line = ScriptTransport.toPage(HostTalk.SCRIPT);
            Function<String, Room> rooms = key -> MatchHost.roomOf(page, new BrowserNetwork(), contacts, key);
            view.showContacts(contacts.hosts());
            view.connect(
                    new MatchHost(page, view, line, consent, rooms),
                    new Joining(page, view, line, consent, rooms),
                    page.sharing(),
                    Message.of("versus.invitation"));
            Dom.onWindow("offline", event -> line.say(HostTalk.OFFLINE, true));
            Dom.onWindow("online", event -> line.say(HostTalk.OFFLINE, false));
        });
    }
}
