package masume.blocks.presenter.versus.friend;

import java.util.function.Function;
import masume.page.Environment;
import masume.page.Message;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import masume.room.Consent;
import masume.room.Contacts;
import masume.room.GuestTalk;
import masume.room.InvitationView;
import masume.room.Inviter;
import masume.room.Network;
import masume.room.Room;
import masume.room.RoomHost;
import masume.room.RoomKey;
import masume.room.Trouble;
import org.jspecify.annotations.Nullable;

/** Opens and closes a room for one guest, in the room script, and passes on what the two pages say. */
public final class MatchHost implements Inviter, RoomHost.Game {
    private static final String KEY = "versus.room";

    private final Environment page;
    private final InvitationView view;
    private final ScriptLine line;
    private final Consent consent;
    private final Function<String, Room> rooms;

    /** Null while the room is closed. It stays open while the page waits for Back, but has no host then. */
    private @Nullable Room room;

    private @Nullable RoomHost host;
    private @Nullable Transport guest;

    public MatchHost(
            Environment page, InvitationView view, ScriptLine line, Consent consent, Function<String, Room> rooms) {
        this.page = page;
        this.view = view;
        this.line = line;
        this.consent = consent;
        this.rooms = rooms;
        line.on(HostTalk.REOPEN, in -> reopen());
        line.on(HostTalk.CLOSE, in -> close());
        line.on(HostTalk.SEND, in -> {
            if (guest != null) {
                guest.send(in.text());
            }
        });
        // The guest is told at once, and looks for the host again.
        page.visibility().onLeft(this::stop);
        page.visibility().onShown(() -> {
            if (host != null) {
                host.wake();
            } else if (room != null) {
                listen(room);
            }
        });
        view.showInvitation(InvitationView.Invitation.CLOSED, "");
    }

    public static Room roomOf(Environment page, Network network, Contacts contacts, String key) {
        return new Room(page, network, contacts, "versus " + MessageKind.VERSION, key);
    }

    private Room kept() {
        String key = page.settings().load(KEY, text -> text);
        return key == null ? withNewKey() : rooms.apply(key);
    }

    private Room withNewKey() {
        String key = RoomKey.create(page.entropy());
        page.settings().save(KEY, 1, key);
        return rooms.apply(key);
    }

    private static String termsOf(Room room) {
        return "host " + room.key() + " " + room.contacts().hosts();
    }

    private void reopen() {
        if (consent.covers(termsOf(kept()))) {
            open();
        } else {
            line.say(HostTalk.HOSTING, false);
        }
    }

    @Override
    public void open() {
        Message obstacle = rooms.apply("").obstacle();
        if (obstacle != null) {
            page.notices().show(obstacle);
        } else if (room == null) {
            open(kept());
        }
    }

    private void open(Room opened) {
        room = opened;
        consent.give(termsOf(opened));
        listen(opened);
        view.showInvitation(InvitationView.Invitation.OPEN, opened.link());
        line.say(HostTalk.HOSTING, true);
    }

    private void listen(Room opened) {
        view.showHostStatus(Message.of("room.connecting"), false);
        host = new RoomHost(opened, 1, this);
    }

    @Override
    public void close() {
        if (room != null) {
            stop();
            room = null;
            consent.give("");
            line.say(HostTalk.HOSTING, false);
        }
        view.showInvitation(InvitationView.Invitation.CLOSED, "");
    }

    @Override
    public void replaceLink() {
        if (room != null) {
            stop();
            open(withNewKey());
            page.notices().flash(Message.of("room.replaced"));
        }
    }

    private void stop() {
        if (host != null) {
            host.close();
            host = null;
        }
        loseGuest();
    }

    private void loseGuest() {
        if (guest != null) {
            guest = null;
            line.say(GuestTalk.LOST);
        }
    }

    @Override
    public Transport.Listener admit(Transport admitted) {
        guest = admitted;
        line.say(GuestTalk.CONNECTED);
        return new Transport.Listener() {
            @Override
            public void onOpen() {}

            @Override
            public void onMessage(String text) {
                line.say(GuestTalk.MESSAGE, text);
            }

            @Override
            public void onClose() {
                loseGuest();
            }
        };
    }

    @Override
    public void onTrouble(@Nullable Trouble trouble) {
        view.showHostStatus(trouble == null ? Message.of("versus.room-open") : trouble.message(), trouble != null);
    }
}
