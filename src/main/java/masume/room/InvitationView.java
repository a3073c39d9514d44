package masume.room;

import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The invitation's dialog, and what a guest sees while they are not connected. */
public interface InvitationView {
    enum Invitation {
        CLOSED,
        OPEN,
        GUEST
    }

    void showContacts(String hosts);

    /** The link is empty while the room is closed. */
    void showInvitation(Invitation state, String link);

    void showHostStatus(Message status, boolean trouble);

    void askToJoin();

    /** Null once the guest is in. */
    void showJoining(@Nullable Message status);
}
