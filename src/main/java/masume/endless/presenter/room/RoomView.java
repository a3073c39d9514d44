package masume.endless.presenter.room;

import java.util.List;
import masume.page.message.Message;
import masume.room.InvitationView;

/** The invitation, with the list of guests. */
public interface RoomView extends InvitationView {
    /** The button removes a guest who is here, and lets one who was removed back in. */
    record Guest(int id, Message name, boolean removed, Runnable button) {}

    void showGuests(List<Guest> guests);

    /** Only the tab that referees can open the room. */
    void allowOpening(boolean allowed);
}
