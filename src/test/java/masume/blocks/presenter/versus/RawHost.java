package masume.blocks.presenter.versus;

import java.util.ArrayList;
import java.util.List;
import masume.page.transport.Transport;
import masume.room.FakeConsent;
import masume.room.FakeNetwork;
import masume.room.Room;
import masume.room.RoomHost;
import masume.room.Trouble;

/** A host who sends a test's messages to the guest as soon as they are in. */
final class RawHost {
    private static final String KEY = "a".repeat(32);

    private RawHost() {}

    /** Returns the guest's page, with the messages just arrived. */
    static VersusTab tellGuest(FakeNetwork.Wires wires, List<String> messages) {
        var admitted = new ArrayList<Transport>();
        Room room = new VersusTab(wires.newBrowser(), "versus/", wires, new FakeConsent()).roomOf(KEY);
        new RoomHost(room, 1, new RoomHost.Listener() {
            @Override
            public Transport.Listener admit(Transport guest) {
                admitted.add(guest);
                return new Deaf();
            }

            @Override
            public void onTrouble(Trouble trouble) {}
        });
        wires.pass(100);
        var guest = new VersusTab(wires.newBrowser(), "versus/#room=" + KEY, wires, new FakeConsent());
        guest.act(guest.joining::join);
        wires.pass(500);
        messages.forEach(admitted.get(0)::send);
        wires.pass(50);
        return guest;
    }

    private static final class Deaf implements Transport.Listener {
        @Override
        public void onOpen() {}

        @Override
        public void onMessage(String text) {}

        @Override
        public void onClose() {}
    }
}
