package masume.room;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import masume.core.TokenBucket;
import masume.page.time.Timer;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Stays at the trackers, answers offers, and hands each guest who connects to the game. */
public final class RoomHost {
    public interface Listener {
        /** Returns who hears from this guest. Closing the channel sends the guest away, and is not reported back. */
        Transport.Listener admit(Transport guest);

        /** Null when the room can be reached. */
        void onTrouble(@Nullable Trouble trouble);
    }

    /** Besides the guests who are in, so many may be on their way. */
    private static final int MOST_CONNECTING = 8;

    private static final int MOST_REMEMBERED = 1000;

    /** A guest who cannot connect tries again within this time. One who has only left does not. */
    private static final int TROUBLE_MILLIS = 20_000;

    /** By the guests' ids. A guest whose channel has died offers anew, and takes their own place. */
    private final Map<String, Visit> visits = new HashMap<>();

    /** By guest, the last offer that was taken up. A tracker can send an old one again, though it cannot read it. */
    private final Map<String, Integer> latest = new HashMap<>();

    /** Each costs a peer connection. */
    private final TokenBucket offers = new TokenBucket(40, 2);

    private final Room room;
    private final int places;
    private final Listener game;
    private final Timer troubleOver;
    private Network.@Nullable Cipher cipher;
    private @Nullable Trackers trackers;
    private boolean closed;

    public RoomHost(Room room, int places, Listener game) {
        this.room = room;
        this.places = places;
        this.game = game;
        troubleOver = new Timer(room.page().clock());
        room.network().makeCipher(room.key(), made -> {
            cipher = made;
            meet();
        });
    }

    /** The page is in use again after a pause, in which its sockets may have died unnoticed. */
    public void wake() {
        meet();
    }

    private void meet() {
        if (trackers != null) {
            trackers.close();
        }
        trackers = cipher == null || closed ? null : room.meet(cipher, new Offers());
    }

    /** Whoever hears from a guest is told that the guest is gone. */
    public void close() {
        closed = true;
        troubleOver.cancel();
        meet();
        for (Visit visit : new ArrayList<>(visits.values())) {
            visit.close();
            if (visit.player != null) {
                visit.player.onClose();
            }
        }
    }

    private int connectedBesides(String guest) {
        int count = 0;
        for (Visit visit : visits.values()) {
            count += visit.channel.isOpen() && !visit.offer.guest().equals(guest) ? 1 : 0;
        }
        return count;
    }

    private final class Offers implements Trackers.Listener {
        @Override
        public void onReach(boolean reached) {
            game.onTrouble(reached ? null : Trouble.NO_TRACKER);
        }

        @Override
        public void onSignal(Signal offer, Consumer<Signal> back) {
            Visit earlier = visits.get(offer.guest());
            if (offer.kind() != Signal.Kind.OFFER) {
                return;
            }
            if (!offer.game().equals(room.game())) {
                back.accept(new Signal(Signal.Kind.VERSION, offer.attempt(), room.game(), ""));
            } else if (offer.number() <= latest.getOrDefault(offer.guest(), 0)
                    || (earlier != null && earlier.channel.isLively())) {
                // Other guests can read an offer, and must not be able to end a channel with one in its guest's name.
                if (earlier != null) {
                    earlier.answerAgain(offer, back);
                }
            } else if (connectedBesides(offer.guest()) >= places) {
                back.accept(new Signal(Signal.Kind.FULL, offer.attempt(), room.game(), ""));
            } else if (visits.size() < places + MOST_CONNECTING
                    && offers.take(1, room.page().clock().now())) {
                takeUp(offer, back, earlier);
            }
        }

        private void takeUp(Signal offer, Consumer<Signal> back, @Nullable Visit earlier) {
            if (earlier != null) {
                earlier.channel.onClose();
            }
            if (latest.size() >= MOST_REMEMBERED) {
                latest.clear();
            }
            latest.put(offer.guest(), offer.number());
            visits.put(offer.guest(), new Visit(offer, back));
        }
    }

    /** One offer, and the channel that comes of it. */
    private final class Visit implements Transport, Transport.Listener {

        private final Signal offer;
        private final PeerChannel channel;
        private final Timer patience = new Timer(room.page().clock());
        private @Nullable Signal answer;
        private Transport.@Nullable Listener player;

        Visit(Signal offer, Consumer<Signal> back) {
            this.offer = offer;

            channel = room.newChannel(PeerChannel.Side.HOST, this);
            patience.after(Room.CONNECT_MILLIS + Room.CONNECT_MILLIS / 2, channel::onClose);
            channel.peer().answer(offer.description(), description -> {
                answer = new Signal(Signal.Kind.ANSWER, offer.attempt(), room.game(), description);
                back.accept(answer);
            });
        }

        /** The offer has come by another tracker too, or the answer was lost. */
        void answerAgain(Signal copy, Consumer<Signal> back) {
            if (copy.number() == offer.number() && answer != null && !channel.isOpen()) {
                back.accept(answer);
            }
        }

        @Override
        public void onOpen() {
            patience.cancel();
            if (connectedBesides(offer.guest()) >= places) {
                close();
            } else {
                game.onTrouble(null);
                player = game.admit(this);
            }
        }

        @Override
        public void onMessage(String text) {
            if (player != null) {
                player.onMessage(text);
            }
        }

        @Override
        public void onClose() {
            close();
            if (player != null) {
                player.onClose();
            } else if (answer != null) {
                game.onTrouble(Trouble.NO_ROUTE);
                troubleOver.after(
                        TROUBLE_MILLIS,
                        () -> game.onTrouble(trackers != null && trackers.isReached() ? null : Trouble.NO_TRACKER));
            }
        }

        @Override
        public void send(String text) {
            channel.send(text);
        }

        @Override
        public void close() {
            patience.cancel();
            channel.close();
            if (visits.get(offer.guest()) == this) {
                visits.remove(offer.guest());
            }
        }
    }
}
