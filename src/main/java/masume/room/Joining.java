package masume.room;

import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** A guest's connection to a room's host. It asks for consent first, connects again after any break, and says why it is down. */
public final class Joining implements Transport {
    /** The room that the page wants to be in, and who hears from its host. */
    private record Visit(Room room, Transport.Listener listener) {}

    private final Environment page;
    private final InvitationView view;
    private final RoomServices services;
    private @Nullable Visit visit;
    private @Nullable RoomGuest guest;

    /** The terms last agreed to. Where the session's storage is blocked, only this remembers them. */
    private String agreed = "";

    public Joining(Environment page, InvitationView view, RoomServices services) {
        this.page = page;
        this.view = view;
        this.services = services;
        page.visibility().onLeft(this::giveUpPlace);
        page.visibility().onShown(() -> {
            if (guest != null) {
                guest.wake();
            } else {
                connect();
            }
        });
    }

    /** The game is its name and the version of its messages. Nothing is contacted until the player has agreed. */
    public Transport begin(String game, String key, Transport.Listener listener) {
        hangUp();
        Room room = services.room(page, game, key);
        view.showInvitation(InvitationView.Invitation.GUEST, room.link());
        Message obstacle = services.obstacle();
        visit = obstacle == null ? new Visit(room, listener) : null;
        if (obstacle != null) {
            view.showJoining(obstacle);
        } else if (isAgreed(room)) {
            connect();
        } else {
            view.askToJoin();
        }
        return this;
    }

    private boolean isAgreed(Room room) {
        return room.terms().equals(agreed) || services.consent().covers(room.terms());
    }

    /** The player has read who will be contacted, and agrees. */
    public void join() {
        if (visit != null) {
            agreed = visit.room().terms();
            services.consent().give(agreed);
            connect();
        }
    }

    private void connect() {
        if (visit != null && guest == null && isAgreed(visit.room())) {
            view.showJoining(Message.of("room.looking"));
            guest = new RoomGuest(visit.room(), new Status(visit.listener()));
        }
    }

    @Override
    public void send(String text) {
        if (guest != null) {
            guest.send(text);
        }
    }

    @Override
    public void close() {
        visit = null;
        hangUp();
        view.showJoining(null);
    }

    /** A page that waits for Back must not hold a place. */
    private void giveUpPlace() {
        if (visit != null && guest != null) {
            hangUp();
            visit.listener().onClose();
        }
    }

    private void hangUp() {
        if (guest != null) {
            guest.close();
            guest = null;
        }
    }

    /** Shows how the connection stands, and passes its events on. */
    private final class Status implements RoomGuest.Game {
        private final Transport.Listener listener;

        Status(Transport.Listener listener) {
            this.listener = listener;
        }

        @Override
        public void onOpen() {
            view.showJoining(null);
            listener.onOpen();
        }

        @Override
        public void onMessage(String text) {
            listener.onMessage(text);
        }

        @Override
        public void onClose() {
            view.showJoining(Trouble.NO_HOST.message());
            listener.onClose();
        }

        @Override
        public void onTrouble(Trouble trouble) {
            view.showJoining(trouble.message());
        }
    }
}
