package masume.room;

import java.util.function.Function;
import masume.page.message.Message;

/** What a page shows of its room, in English. */
public class FakeInvitation implements InvitationView {
    public RoomState state = RoomState.OUTSIDE;
    public boolean isHost;
    public String contacts;
    public String link = "";
    public String sentence = "";

    /** What stands over the game, if anything. */
    public String card = "";

    public String button = "";
    public String ownName;
    public String title = "";
    public boolean dialogOpen;
    private final Function<Message, String> words;

    public FakeInvitation(Function<Message, String> words) {
        this.words = words;
    }

    /** That of a new tab. A reload hands it on. */
    public static TabConsent newConsent() {
        return new TabConsent("", terms -> {});
    }

    @Override
    public void showContacts(String hosts) {
        contacts = hosts;
    }

    @Override
    public void showRoom(RoomStatus status) {
        state = status.state();
        isHost = status.isHost();
        link = status.link();
        sentence = words.apply(status.sentence());
        card = status.needsCard() ? sentence : "";
        button = words.apply(status.button());
    }

    @Override
    public void showOwnName(String name) {
        ownName = name;
    }

    @Override
    public void openInvitation() {
        dialogOpen = true;
    }

    @Override
    public void showInTitle(Message news) {
        title = words.apply(news);
    }
}
