package masume.endless.presenter.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.core.Refusal;
import masume.endless.local.LocalReferee;
import masume.endless.presenter.play.Session;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Aside;
import masume.page.storage.Settings;
import masume.page.transport.Transport;
import masume.room.Hosting;
import masume.room.Room;
import masume.room.RoomServices;
import org.jspecify.annotations.Nullable;

/** The room of a local world. Its key and its guests are kept with the world, and the tab that referees hosts it. */
public final class WorldRoom implements LocalReferee.Guests, Hosting.Game {
    private static final int PLACES = 8;

    private final Environment page;
    private final RoomView view;
    private final Session session;
    private final String consentSetting;
    private final Hosting hosting;

    /** Null while this tab is not the referee. */
    private @Nullable Reception reception;

    public WorldRoom(Environment page, RoomView view, RoomServices services, String world, Session session) {
        this.page = page;
        this.view = view;
        this.session = session;
        consentSetting = Settings.hostingOf(world);
        hosting = new Hosting(page, view, services, this);
        view.allowOpening(false);
    }

    public Hosting hosting() {
        return hosting;
    }

    @Override
    public void onRefereeReady(LocalReferee referee) {
        reception = new Reception(page, referee, load(referee), this::showGuests);
        view.allowOpening(true);
        hosting.resume();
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
        hosting.suspend();
        reception = null;
        view.allowOpening(false);
    }

    @Override
    public void tellAll(String replies) {
        if (reception != null) {
            reception.tellAll(replies);
        }
    }

    @Override
    public String protocol() {
        return Session.ROOM_PROTOCOL;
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
    public String key() {
        return requireNonNull(reception).room().key();
    }

    @Override
    public void keepKey(String key) {
        requireNonNull(reception).replaceKey(key);
    }

    @Override
    public boolean hasConsent(Room room) {
        return room.contacts().hosts().equals(page.settings().load(consentSetting, hosts -> hosts));
    }

    @Override
    public void giveConsent(Room room) {
        page.settings().save(consentSetting, 1, room.contacts().hosts());
        page.askToPersist();
    }

    @Override
    public void withdrawConsent() {
        page.settings().remove(consentSetting);
    }

    @Override
    public Transport.Listener admit(Transport guest) {
        return requireNonNull(reception).admit(guest);
    }

    @Override
    public void onRoomChange() {
        session.showHosting(hosting.isOpen());
        showGuests();
    }

    private void showGuests() {
        view.showGuests(reception == null ? List.of() : reception.listed());
    }
}
