package masume.room;

import java.util.ArrayList;
import java.util.List;
import masume.page.FakePage;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.wire.Contacts;

/** A host or a guest who uses no game of ours, and says what a test tells them to. */
public final class RawPeer extends FakePage implements RoomGame, Transport.Listener {
    public final FakeInvitation room = new FakeInvitation(this::words);
    public final List<Guest> guests = new ArrayList<>();

    /** A line each, with spaces for tabs. */
    public final List<String> heard = new ArrayList<>();

    public int closes;
    private final TabConsent consent = FakeInvitation.newConsent();
    private final FakeNetwork.Wires wires;
    private final RoomPresenter presenter;
    private final String game;
    private final int version;

    public RawPeer(FakeNetwork.Wires wires, String game, int version) {
        super(wires.newBrowser(), game + "/");
        this.wires = wires;
        this.game = game;
        this.version = version;
        var contacts = new Contacts(environment, "wss://one.example", "none");
        presenter = new RoomPresenter(
                environment,
                room,
                new RoomServices(wires.networkOf(browser, environment.clock()), contacts, consent),
                this);
    }

    public RawPeer host() {
        act(() -> presenter.open(null));
        wires.pass(200);
        return this;
    }

    public RawPeer join(String link) {
        act(() -> presenter.follow(link.replaceFirst(".*=", "")));
        act(() -> presenter.join(null));
        wires.pass(1000);
        return this;
    }

    /** To the host, or else to the first guest. Spaces stand for tabs. */
    public RawPeer send(String... messages) {
        for (String message : messages) {
            (guests.isEmpty() ? presenter.toHost() : guests.get(0)).send(message.replace(' ', '\t'));
        }
        wires.pass(guests.isEmpty() ? 300 : 50);
        return this;
    }

    @Override
    public String name() {
        return game;
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public String world() {
        return "";
    }

    @Override
    public int places() {
        return 1;
    }

    @Override
    public Message openStatus() {
        return Message.of("room.open", 1);
    }

    @Override
    public Consent hostsConsent() {
        return consent;
    }

    @Override
    public Transport.Listener admit(Guest guest) {
        guests.add(guest);
        return this;
    }

    @Override
    public Transport.Listener asGuest() {
        return this;
    }

    @Override
    public void onRoomChange(RoomStatus status) {}

    @Override
    public void onOpen() {}

    @Override
    public void onMessage(String text) {
        text.lines().forEach(line -> heard.add(line.replace('\t', ' ')));
    }

    @Override
    public void onClose() {
        closes++;
    }
}
