package masume.server.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SwarmsTest {
    private static final String ROOM = "r".repeat(20);
    private final Swarms swarms = new Swarms(() -> 0, new Random(1));

    private final class Peer implements Swarms.Connection {
        final List<String> heard = new ArrayList<>();
        final String id;
        boolean closed;

        Peer(int number, String address) {
            id = "%020d".formatted(number);
            swarms.connect(this, address);
        }

        Peer(int number) {
            this(number, "address " + number);
        }

        Peer announce(String room, String rest) {
            swarms.receive(
                    this,
                    ("{'action':'announce','info_hash':'" + room + "','peer_id':'" + id + "'" + rest + "}")
                            .replace('\'', '"'));
            return this;
        }

        @Override
        public void send(String text) {
            heard.add(text);
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    private static String offers(int count) {
        return ",'offers':["
                + String.join(
                        ",",
                        Collections.nCopies(
                                count, "{'offer_id':'" + ROOM + "','offer':{'type':'offer','sdp':'encrypted'}}"))
                + "]";
    }

    @Test
    void anOfferReachesOnlyItsRoomAndTheAnswerOnlyItsGuest() {
        Peer host = new Peer(1).announce(ROOM, "");
        Peer waiting = new Peer(2).announce(ROOM, "");
        Peer stranger = new Peer(3).announce("s".repeat(20), "");
        Peer guest = new Peer(4).announce(ROOM, offers(10));
        host.announce(ROOM, ",'offer_id':'" + ROOM + "','to_peer_id':'" + guest.id + "','answer':{'sdp':'back'}");
        assertThat(List.of(host, waiting))
                .allSatisfy(peer ->
                        assertThat(peer.heard).hasSize(2).last().asString().contains("encrypted", guest.id));
        assertThat(guest.heard).hasSize(2).last().asString().contains("back", host.id);
        assertThat(stranger.heard).hasSize(1);
    }

    @Test
    void aPeerThatHasLeftIsNotCounted() {
        swarms.disconnect(new Peer(1).announce(ROOM, ""));
        assertThat(new Peer(2).announce(ROOM, "").heard.get(0)).contains("\"incomplete\":1");
    }

    @Test
    void eachLimitEndsOnlyTheConnectionThatIsPastIt() {
        Peer fast = new Peer(0);
        IntStream.range(0, Swarms.MESSAGES_AT_ONCE).forEach(i -> fast.announce(ROOM, ""));
        assertThat(fast.closed).isFalse();
        assertThat(fast.announce(ROOM, "").closed).isTrue();
        assertThat(new Peer(0).announce(ROOM, offers(Announce.MOST_OFFERS + 1)).closed)
                .isTrue();
        assertThat(IntStream.range(0, 40).filter(i -> !new Peer(i).announce(ROOM, "").closed))
                .hasSize(Swarms.PEERS_PER_ROOM);
        assertThat(IntStream.range(0, 40).filter(i -> !new Peer(i, "one").closed))
                .hasSize(Swarms.CONNECTIONS_PER_ADDRESS);
        assertThat(IntStream.range(100, 2200).filter(i -> !new Peer(i).closed))
                .hasSize(Swarms.CONNECTIONS - Swarms.PEERS_PER_ROOM - Swarms.CONNECTIONS_PER_ADDRESS);
    }

    @Test
    void whatIsDamagedIsRefusedOrSound() {
        String sound = ("{'action':'announce','info_hash':'" + ROOM + "','peer_id':'" + ROOM + "'" + offers(1) + "}")
                .replace('\'', '"');
        var random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            var peer = new Peer(i);
            int at = random.nextInt(sound.length());
            String put =
                    List.of("", "null", "[", "{}", "\"", "7", "[".repeat(500)).get(random.nextInt(7));
            swarms.receive(
                    peer,
                    sound.substring(0, at) + put + sound.substring(Math.min(sound.length(), at + random.nextInt(25))));
            assertThat(peer.heard).singleElement().asString().contains(peer.closed ? "failure reason" : "interval");
            swarms.disconnect(peer);
        }
    }
}
