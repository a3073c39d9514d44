package masume.endless.presenter.room;

import java.util.ArrayList;
import java.util.function.Function;
import masume.core.Refusal;
import masume.endless.local.RoomTalk;
import masume.endless.presenter.Scoreboard;
import masume.page.Aside;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Settings;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import masume.room.GuestTalk;
import masume.room.InvitationView;
import masume.room.Inviter;
import masume.room.Room;
import masume.room.RoomHost;
import masume.room.RoomKey;
import masume.room.Trouble;
import org.jspecify.annotations.Nullable;

/** Opens, closes and shows the room of the world that this tab referees. */
public final class Hosting implements Inviter {
    private static final int PLACES = 8;

    private final Environment page;
    private final RoomView view;
    private final ScriptLine line;
    private final Function<String, Room> rooms;
    private final Room unkeyed;
    private final Reception reception;
    private @Nullable RoomHost host;

    /** Null while this tab is not the referee. */
    private @Nullable String world;

    private Message status = Message.of("room.connecting");
    private boolean trouble;

    Hosting(Environment page, RoomView view, ScriptLine line, Function<String, Room> rooms) {
        this.page = page;
        this.view = view;
        this.line = line;
        this.rooms = rooms;
        unkeyed = rooms.apply("");
        reception = new Reception(page, line, this::showGuests);
        line.on(RoomTalk.HOST, in -> takeUp(in.text(), in.text()));
        line.on(RoomTalk.STOP, in -> {
            world = null;
            stop();
        });
        page.visibility().onShown(() -> {
            if (host != null) {
                host.wake();
            }
        });
    }

    /** Consent is to these contacts, so a link that names others opens nothing by itself. */
    private void takeUp(String name, String sheet) {
        world = name;
        try {
            reception.use(sheet.isEmpty() ? new RoomSheet() : RoomSheet.decode(sheet));
        } catch (Refusal cause) {
            line.say(RoomTalk.KEEP, Aside.UNREADABLE.nameFor(RoomTalk.SHEET, sheet), sheet);
            page.notices().show(Message.of("store.set-aside").because(cause));
            reception.use(new RoomSheet());
            reception.save();
        }
        boolean agreed =
                unkeyed.contacts().hosts().equals(page.settings().load(Settings.hostingOf(name), hosts -> hosts));
        if (agreed && !reception.sheet().key().isEmpty()) {
            open();
        } else {
            stop();
        }
    }

    @Override
    public void open() {
        if (world == null || host != null) {
            return;
        }
        Message obstacle = unkeyed.obstacle();
        if (obstacle != null) {
            page.notices().show(obstacle);
            return;
        }
        if (reception.sheet().key().isEmpty()) {
            changeKey();
        }
        page.settings().save(Settings.hostingOf(world), 1, unkeyed.contacts().hosts());
        page.askToPersist();
        Room room = rooms.apply(reception.sheet().key());
        status = Message.of("room.connecting");
        trouble = false;
        host = new RoomHost(room, PLACES, new Guests());
        show(InvitationView.Invitation.OPEN, room.link());
    }

    @Override
    public void close() {
        if (world != null) {
            page.settings().remove(Settings.hostingOf(world));
            stop();
        }
    }

    @Override
    public void replaceLink() {
        if (host != null) {
            stop();
            changeKey();
            open();
            page.notices().flash(Message.of("room.replaced"));
        }
    }

    private void changeKey() {
        reception.replaceKey(RoomKey.create(page.entropy()));
    }

    private void stop() {
        if (host != null) {
            host.close();
            host = null;
        }
        reception.forgetLines();
        show(InvitationView.Invitation.CLOSED, "");
    }

    private void show(InvitationView.Invitation state, String link) {
        line.say(GuestTalk.LINK, link);
        view.showInvitation(state, link);
        showGuests();
    }

    private void showGuests() {
        var rows = new ArrayList<RoomView.Guest>();
        for (RoomSheet.Guest guest : reception.sheet().guests()) {
            int id = guest.id;
            boolean removed = guest.removed;
            if (removed || reception.isHere(guest)) {
                rows.add(new RoomView.Guest(
                        guest.id,
                        Scoreboard.nameOf(guest.id, guest.name),
                        removed,
                        () -> reception.setRemoved(id, !removed)));
            }
        }
        view.showGuests(rows);
        view.showHostStatus(status, trouble && host != null);
    }

    private final class Guests implements RoomHost.Game {
        @Override
        public Transport.Listener admit(Transport guest) {
            return reception.admit(guest);
        }

        @Override
        public void onTrouble(@Nullable Trouble now) {
            trouble = now != null;
            status = now == null ? Message.of("room.open", PLACES) : now.message();
            view.showHostStatus(status, trouble);
        }
    }
}
