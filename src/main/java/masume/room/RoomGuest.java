package masume.room;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import masume.page.time.Timer;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** A channel to a room's host that keeps looking for them: at first, and whenever it is lost. */
public final class RoomGuest implements Transport {
    public interface Game extends Transport.Listener {
        /** It goes on trying. */
        void onTrouble(Trouble trouble);
    }

    /** A host who is there answers within this time. It is also how often the offer is sent again, at first. */
    private static final int ANSWER_MILLIS = 3000;

    private static final int SLOWEST_MILLIS = 6000;

    /** An offer's addresses go stale, as routers forget them. */
    private static final int SENDS_PER_OFFER = 8;

    private static final int RETRY_MILLIS = 500;
    private static final int RETRY_REFUSED_MILLIS = 5000;

    private final Room room;
    private final Game game;
    private final String id;
    private final Timer next;
    private Network.@Nullable Cipher cipher;
    private @Nullable Trackers trackers;
    private @Nullable PeerChannel channel;

    /** Null before it is made, and once it has been answered. */
    private @Nullable Signal offer;

    private int attempts;
    private int unanswered;
    private boolean closed;

    public RoomGuest(Room room, Game game) {
        this.room = room;
        this.game = game;
        id = RoomKey.create(room.page().entropy());
        next = new Timer(room.page().clock());
        room.network().makeCipher(room.key(), made -> {
            cipher = made;
            attempt();
        });
    }

    /** The page is in use again after a pause. A channel that is open finds out by itself whether it still works. */
    public void wake() {
        if (channel == null || !channel.isOpen()) {
            leaveTrackers();
            attempt();
        }
    }

    private void attempt() {
        dropChannel();
        if (cipher == null || closed) {
            return;
        }
        trackers = trackers == null ? room.meet(cipher, new Answers()) : trackers;
        PeerChannel fresh = room.newChannel(PeerChannel.Side.GUEST, new ChannelEvents());
        channel = fresh;
        String attempt = id + " " + ++attempts;
        // Where no description ever comes, the browser has been told not to use WebRTC.
        next.after(Room.CONNECT_MILLIS, () -> retryAfter(Trouble.NO_WEBRTC));
        fresh.peer().offer(description -> {
            offer = new Signal(Signal.Kind.OFFER, attempt, room.game(), description);
            sendOffer(SENDS_PER_OFFER);
        });
    }

    private void sendOffer(int times) {
        Trackers asked = requireNonNull(trackers);
        asked.offer(requireNonNull(offer));
        next.after(++unanswered <= 2 * SENDS_PER_OFFER ? ANSWER_MILLIS : SLOWEST_MILLIS, () -> {
            if (asked.isReached()) {
                game.onTrouble(Trouble.NO_HOST);
            }
            if (times > 1) {
                sendOffer(times - 1);
            } else {
                attempt();
            }
        });
    }

    private void retryAfter(Trouble trouble) {
        dropChannel();
        next.after(RETRY_REFUSED_MILLIS, this::attempt);
        game.onTrouble(trouble);
    }

    private void dropChannel() {
        next.cancel();
        offer = null;
        if (channel != null) {
            channel.close();
            channel = null;
        }
    }

    /** In the swarm, a guest would get offers that were meant for the host. */
    private void leaveTrackers() {
        if (trackers != null) {
            trackers.close();
            trackers = null;
        }
    }

    @Override
    public void send(String text) {
        if (channel != null) {
            channel.send(text);
        }
    }

    @Override
    public void close() {
        closed = true;
        dropChannel();
        leaveTrackers();
    }

    private final class Answers implements Trackers.Listener {
        @Override
        public void onReach(boolean reached) {
            if (!reached) {
                game.onTrouble(Trouble.NO_TRACKER);
            }
        }

        @Override
        public void onSignal(Signal signal, Consumer<Signal> back) {
            if (offer == null || channel == null || !signal.attempt().equals(offer.attempt())) {
                return;
            }
            switch (signal.kind()) {
                case ANSWER -> {
                    offer = null;
                    unanswered = 0;
                    next.after(Room.CONNECT_MILLIS, () -> retryAfter(Trouble.NO_ROUTE));
                    channel.peer().accept(signal.description());
                }
                case FULL -> retryAfter(Trouble.FULL);
                case VERSION -> retryAfter(Trouble.VERSION);
                case OFFER -> {}
            }
        }
    }

    private final class ChannelEvents implements Listener {
        private boolean opened;

        @Override
        public void onOpen() {
            opened = true;
            next.cancel();
            leaveTrackers();
            game.onOpen();
        }

        @Override
        public void onMessage(String text) {
            game.onMessage(text);
        }

        @Override
        public void onClose() {
            if (opened) {
                dropChannel();
                next.after(RETRY_MILLIS, RoomGuest.this::attempt);
                game.onClose();
            } else {
                retryAfter(Trouble.NO_ROUTE);
            }
        }
    }
}
