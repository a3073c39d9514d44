package masume.endless.presenter.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.core.Refusal;
import masume.endless.local.LocalReferee;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Aside;
import masume.page.storage.Settings;
import masume.page.transport.Transport;
import masume.room.Consent;
import masume.room.Guest;
import masume.room.RoomGame;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomState;
import masume.room.RoomStatus;
import masume.room.known.KnownRoom;
import masume.room.wire.Room;
import org.jspecify.annotations.Nullable;

/** The room of a local world. Its guests are kept with the world, and the tab that referees hosts it. */
public final class WorldRoom implements LocalReferee.Guests, RoomGame {
    private static final int PLACES = 8;

    private final Environment page;
    private final RoomView view;
    private final Session session;
    private final String world;
    private final Runnable onOpening;
    private final RoomPresenter room;

    /** Null while this tab is not the referee. */
    private @Nullable Reception reception;

    WorldRoom(
            Environment page, RoomView view, RoomServices services, String world, Session session, Runnable onOpening) {
        this.page = page;
        this.onOpening = onOpening;
        this.view = view;
        this.session = session;
        this.world = world;
        room = new RoomPresenter(page, view, services, this);
        view.allowOpening(false);
    }

    RoomPresenter presenter() {
        return room;
    }

    @Override
    public void onRefereeReady(LocalReferee referee) {
        SavedRoom saved = load(referee);
        reception = new Reception(page, referee, saved, this::showGuests);
        RoomKeys.adopt(page, saved.key(), world);
        KnownRoom linked = room.known();
        if (linked != null
                && linked.standing() == KnownRoom.Standing.FORGOTTEN
                && !linked.key().equals(saved.key())
                && !saved.key().isEmpty()) {
            // The link is that of another of this browser's worlds.
            page.address().reload();
            return;
        }
        view.allowOpening(true);
        room.resumeHosting(true);
    }

    private SavedRoom load(LocalReferee referee) {
        String sheet = referee.savedRoom();
        try {
            return sheet.isEmpty() ? new SavedRoom() : SavedRoom.decode(sheet);
        } catch (Refusal cause) {
            referee.keep(Aside.UNREADABLE.nameFor(LocalReferee.SAVED_ROOM, sheet), sheet);
            referee.keep(LocalReferee.SAVED_ROOM, new SavedRoom().encode());
            page.notices().show(Message.of("store.set-aside").because(cause));
            return new SavedRoom();
        }
    }

    @Override
    public void onRefereeStopped() {
        room.interruptHosting();
        reception = null;
        view.allowOpening(false);
    }

    @Override
    public void onCommit(boolean stored) {
        if (reception != null) {
            reception.noteCommit(stored);
        }
    }

    @Override
    public void tellAll(String replies) {
        if (reception != null) {
            reception.tellAll(replies);
        }
    }

    @Override
    public String name() {
        return Destination.GAME;
    }

    @Override
    public int version() {
        return Request.VERSION;
    }

    @Override
    public String world() {
        return world;
    }

    @Override
    public int places() {
        return PLACES;
    }

    @Override
    public Message openStatus() {
        return Message.of("room.open", PLACES);
    }

    @Override
    public Consent hostsConsent() {
        return new WorldConsent(page, Settings.hostingOf(world));
    }

    @Override
    public boolean prepareToHost() {
        if (reception == null) {
            // A page that Back has restored must first be among its tabs again.
            page.clock().soon(session::takeOver);
            return false;
        }
        reception.useKey(requireNonNull(room.known()).key());
        return true;
    }

    @Override
    public void onLinkReplaced() {
        if (reception != null) {
            reception.shutOutAll();
        }
    }

    @Override
    public Transport.Listener admit(Guest guest) {
        return requireNonNull(reception).admit(guest);
    }

    @Override
    public Transport.Listener asGuest() {
        return session;
    }

    @Override
    public void onRoomChange(RoomStatus status) {
        if (status.isHost() || status.state() == RoomState.OUTSIDE) {
            boolean open = status.state().stage() == RoomState.Stage.HOSTING;
            session.showHosting(open);
            if (reception != null) {
                reception.setOpen(open);
            }
            showGuests();
        }
        if (status.state() == RoomState.OPENING) {
            onOpening.run();
        }
    }

    private void showGuests() {
        view.showGuests(reception == null ? List.of() : reception.listed());
    }

    /** It holds for this browser, until the room is closed. */
    private record WorldConsent(Environment page, String setting) implements Consent {
        @Override
        public boolean covers(Room room) {
            String agreed = page.settings().load(setting, hosts -> hosts);
            return agreed != null && room.contacts().areAmong(agreed);
        }

        @Override
        public void give(Room room) {
            page.settings().save(setting, 1, room.contacts().hosts());
            page.askToPersist();
        }

        @Override
        public void withdraw() {
            page.settings().remove(setting);
        }
    }
}
