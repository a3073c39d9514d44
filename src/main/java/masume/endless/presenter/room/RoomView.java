package masume.endless.presenter.room;

import java.util.List;
import masume.page.Message;
import org.jspecify.annotations.Nullable;

/** The invitation's dialog, and what lies over a guest's board while it is not connected. */
public interface RoomView {
    enum Invitation {
        CLOSED,
        OPEN,
        GUEST
    }

    /** The button removes a guest who is here, and lets one who was removed back in. */
    record Guest(int id, Message name, boolean removed, Runnable button) {}

    void showContacts(String hosts);

    /** The link is empty while the room is closed. */
    void showInvitation(Invitation state, String link);

    void showHostStatus(Message status, boolean trouble);

    void showGuests(List<Guest> guests);

    void askToJoin();

    /** Null once the guest is in. */
    void showJoining(@Nullable Message status);
}
