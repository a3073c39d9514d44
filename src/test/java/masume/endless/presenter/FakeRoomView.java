package masume.endless.presenter;

import java.util.List;
import java.util.function.Function;
import masume.endless.presenter.room.RoomView;
import masume.page.Message;

/** What the room script shows, in English. */
public final class FakeRoomView implements RoomView {
    String contacts;
    String link = "";
    String hostStatus;
    String joining;
    boolean asking;
    List<Guest> guests = List.of();
    private final Function<Message, String> words;

    FakeRoomView(Function<Message, String> words) {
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
    public void showGuests(List<Guest> now) {
        guests = now;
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
