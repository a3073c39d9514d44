package masume.room;

import java.util.function.Function;
import masume.page.Environment;
import masume.page.Message;
import masume.page.line.ScriptLine;
import org.jspecify.annotations.Nullable;

/** Asks a guest whether to join, then keeps their line to the host up, and says why whenever it is down. */
public final class Joining {
    private final InvitationView view;
    private final ScriptLine line;
    private final Consent consent;
    private @Nullable Room room;
    private @Nullable RoomGuest guest;
    private boolean agreed;
    private boolean wanted;

    public Joining(
            Environment page, InvitationView view, ScriptLine line, Consent consent, Function<String, Room> rooms) {
        this.view = view;
        this.line = line;
        this.consent = consent;
        line.on(GuestTalk.JOIN, in -> begin(rooms.apply(in.text())));
        line.on(GuestTalk.MESSAGE, in -> {
            if (guest != null) {
                guest.send(in.text());
            }
        });
        line.on(GuestTalk.HANG_UP, in -> {
            wanted = false;
            hangUp();
            view.showJoining(null);
        });
        // A page that waits for Back must not hold a place.
        page.visibility().onLeft(() -> {
            if (guest != null) {
                hangUp();
                line.say(GuestTalk.LOST);
            }
        });
        page.visibility().onShown(() -> {
            if (guest != null) {
                guest.wake();
            } else {
                connect();
            }
        });
    }

    private void begin(Room linked) {
        agreed = (agreed && room != null && termsOf(room).equals(termsOf(linked))) || consent.covers(termsOf(linked));
        room = linked;
        wanted = true;
        line.say(GuestTalk.LINK, linked.link());
        view.showInvitation(InvitationView.Invitation.GUEST, linked.link());

        Message obstacle = linked.obstacle();
        if (obstacle != null) {
            wanted = false;
            view.showJoining(obstacle);
        } else if (agreed) {
            connect();
        } else {
            view.askToJoin();
        }
    }

    private static String termsOf(Room room) {
        return room.key() + " " + room.contacts().hosts();
    }

    public void join() {
        if (room != null) {
            agreed = true;
            consent.give(termsOf(room));
            connect();
        }
    }

    private void connect() {
        if (room != null && agreed && wanted && guest == null) {
            view.showJoining(Message.of("room.looking"));
            guest = new RoomGuest(room, new Host());
        }
    }

    private void hangUp() {
        if (guest != null) {
            guest.close();
            guest = null;
        }
    }

    private final class Host implements RoomGuest.Game {
        @Override
        public void onOpen() {
            view.showJoining(null);
            line.say(GuestTalk.CONNECTED);
        }

        @Override
        public void onMessage(String text) {
            line.say(GuestTalk.MESSAGE, text);
        }

        @Override
        public void onClose() {
            view.showJoining(Trouble.NO_HOST.message());
            line.say(GuestTalk.LOST);
        }

        @Override
        public void onTrouble(Trouble trouble) {
            view.showJoining(trouble.message());
        }
    }
}
