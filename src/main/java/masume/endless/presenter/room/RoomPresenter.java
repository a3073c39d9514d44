package masume.endless.presenter.room;

import java.util.function.Function;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.line.ScriptLine;
import masume.room.Consent;
import masume.room.Contacts;
import masume.room.Joining;
import masume.room.Network;
import masume.room.Room;

/** Puts the room script's parts together. The page tells it whether it hosts or joins. */
public final class RoomPresenter {
    private final Environment page;
    private final Hosting hosting;
    private final Joining joining;

    public RoomPresenter(
            Environment page, RoomView view, ScriptLine line, Network network, Contacts contacts, Consent consent) {
        this.page = page;
        Function<String, Room> rooms = key -> new Room(page, network, contacts, "endless " + Request.VERSION, key);
        hosting = new Hosting(page, view, line, rooms);
        joining = new Joining(page, view, line, consent, rooms);
        view.showContacts(contacts.hosts());
    }

    public Hosting hosting() {
        return hosting;
    }

    public Joining joining() {
        return joining;
    }

    public void leave() {
        page.address()
                .load(page.address().page() + "?server=local"
                        + page.parameters().ofLook());
    }
}
