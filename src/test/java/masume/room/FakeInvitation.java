package masume.room;

import java.util.function.Function;
import masume.page.message.Message;

/** What a page shows of its room, in English. */
public class FakeInvitation implements InvitationView {
    public String contacts;
    public String link = "";
    public String hostStatus;
    public String joining;
    public boolean asking;
    private final Function<Message, String> words;

    public FakeInvitation(Function<Message, String> words) {
        this.words = words;
    }

    @Override
    public void showContacts(String hosts) {
        contacts = hosts;
    }

    @Override
    public void showInvitation(Invitation state, String now) {
        link = now;
    }

    @Override
    public void showHostStatus(Message status, boolean trouble) {
        hostStatus = words.apply(status);
    }

    @Override
    public void askToJoin() {
        asking = true;
    }

    @Override
    public void showJoining(Message status) {
        asking = false;
        joining = words.apply(status);
    }
}
