package masume.endless.presenter;

import java.util.List;
import java.util.function.Function;
import masume.endless.presenter.room.RoomView;
import masume.page.message.Message;
import masume.room.FakeInvitation;

/** The invitation, with its guests. */
public final class FakeRoomView extends FakeInvitation implements RoomView {
    List<Guest> guests = List.of();
    boolean mayOpen;

    FakeRoomView(Function<Message, String> words) {
        super(words);
    }

    @Override
    public void showGuests(List<Guest> now) {
        guests = now;
    }

    @Override
    public void allowOpening(boolean allowed) {
        mayOpen = allowed;
    }
}
