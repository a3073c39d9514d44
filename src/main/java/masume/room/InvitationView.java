package masume.room;

import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The invitation's dialog, and the card that says why the page is not in its room. */
public interface InvitationView {
    void showContacts(String hosts);

    void showRoom(RoomStatus status);

    /** Null if the player has yet to be asked for one. */
    void showOwnName(@Nullable String name);

    void openInvitation();

    /** Before the page's own title. Null takes it away. */
    void showInTitle(@Nullable Message news);
}
