package masume.room;

import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Opens and closes this page's room, replaces its link, and keeps it reachable. It is the same for every game. */
public final class Hosting {
    /** What differs between games: where the key and the consent are kept, and what becomes of a guest. */
    public interface Game {
        /** The game's name and the version of its messages. */
        String protocol();

        int places();

        /** What the host reads while guests can come. */
        Message openStatus();

        /** Empty until the room is first opened. */
        String key();

        void keepKey(String key);

        boolean hasConsent(Room room);

        void giveConsent(Room room);

        void withdrawConsent();

        /** Returns who hears from this guest. */
        Transport.Listener admit(Transport guest);

        /** The room may have opened or closed, or have another link. */
        void onRoomChange();
    }

    private final Environment page;
    private final InvitationView view;
    private final RoomServices services;
    private final Game game;

    /** Null while the room is closed. */
    private @Nullable Room room;

    /** Null also while the page waits for Back. The room stays open meanwhile, and its guests look for the host. */
    private @Nullable RoomHost host;

    public Hosting(Environment page, InvitationView view, RoomServices services, Game game) {
        this.page = page;
        this.view = view;
        this.services = services;
        this.game = game;
        page.visibility().onLeft(this::stopListening);
        page.visibility().onShown(this::wake);
        view.showContacts(services.contacts().hosts());
        view.showInvitation(InvitationView.Invitation.CLOSED, "");
    }

    public boolean isOpen() {
        return room != null;
    }

    /** Empty while the room is closed. */
    public String link() {
        return room == null ? "" : room.link();
    }

    /** The player has read who will be contacted, and agrees. */
    public void open() {
        Message obstacle = services.obstacle();
        if (obstacle != null) {
            page.notices().show(obstacle);
        } else if (room == null) {
            openWith(game.key().isEmpty() ? newKey() : game.key());
        }
    }

    /** Opens the room if it was left open. Consent is to certain contacts, so a link that names others opens nothing. */
    public void resume() {
        if (!game.key().isEmpty() && game.hasConsent(roomWith(game.key()))) {
            open();
        }
    }

    /** Closes the room for good: no later visit opens it by itself. */
    public void close() {
        if (room != null) {
            game.withdrawConsent();
        }
        suspend();
    }

    /** Closes the room in this page, and keeps the consent. */
    public void suspend() {
        stopListening();
        room = null;
        view.showInvitation(InvitationView.Invitation.CLOSED, "");
        game.onRoomChange();
    }

    /** Shuts out everyone who has the old link. */
    public void replaceLink() {
        if (room != null) {
            stopListening();
            openWith(newKey());
            page.notices().flash(Message.of("room.replaced"));
        }
    }

    private String newKey() {
        String key = RoomKey.create(page.entropy());
        game.keepKey(key);
        return key;
    }

    private Room roomWith(String key) {
        return services.room(page, game.protocol(), key);
    }

    private void openWith(String key) {
        Room opened = roomWith(key);
        room = opened;
        game.giveConsent(opened);
        listen(opened);
        view.showInvitation(InvitationView.Invitation.OPEN, opened.link());
        game.onRoomChange();
    }

    private void wake() {
        if (host != null) {
            host.wake();
        } else if (room != null) {
            listen(room);
        }
    }

    private void listen(Room opened) {
        view.showHostStatus(Message.of("room.connecting"), false);
        host = new RoomHost(opened, game.places(), new RoomHost.Listener() {
            @Override
            public Transport.Listener admit(Transport guest) {
                return game.admit(guest);
            }

            @Override
            public void onTrouble(@Nullable Trouble trouble) {
                view.showHostStatus(trouble == null ? game.openStatus() : trouble.message(), trouble != null);
            }
        });
    }

    private void stopListening() {
        RoomHost stopped = host;
        host = null;
        if (stopped != null) {
            stopped.close();
            view.showHostStatus(Message.of("room.connecting"), false);
        }
    }
}
