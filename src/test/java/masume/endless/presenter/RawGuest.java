package masume.endless.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.room.RoomGuest;
import masume.room.Trouble;

/** A guest who has the link, and sends what a test tells them to. */
final class RawGuest implements RoomGuest.Game {
    final List<Trouble> troubles = new ArrayList<>();
    final List<String> heard = new ArrayList<>();
    int closes;
    private final FakeInternet net;
    private final RoomGuest guest;

    RawGuest(FakeInternet net, String game, EndlessTab host) {
        this(net, game, host.room.link.replaceFirst(".*=", ""));
    }

    RawGuest(FakeInternet net, String game, String key) {
        this.net = net;
        guest = new RoomGuest(net.open(net.newBrowser(), "endless/").roomOf(game, key), this);
        net.pass(1000);
    }

    /** Spaces stand for tabs. */
    RawGuest send(String... messages) {
        for (String message : messages) {
            guest.send(message.replace(' ', '\t'));
        }
        net.pass(300);
        return this;
    }

    @Override
    public void onTrouble(Trouble trouble) {
        troubles.add(trouble);
    }

    @Override
    public void onOpen() {}

    @Override
    public void onMessage(String text) {
        text.lines().forEach(reply -> heard.add(reply.replace('\t', ' ')));
    }

    @Override
    public void onClose() {
        closes++;
    }
}
