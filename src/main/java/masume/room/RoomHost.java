package masume.room;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import masume.core.TokenBucket;
import masume.page.time.Timer;
import masume.page.transport.Transport;
import masume.room.wire.Network;
import masume.room.wire.PeerChannel;
import masume.room.wire.Room;
import masume.room.wire.Signal;
import masume.room.wire.Trackers;
import org.jspecify.annotations.Nullable;

/** Stays at the trackers, answers offers, and hands each guest who has a place to the game. */
final class RoomHost {
    /** Besides the guests who are in, so many may be on their way. */
    private static final int MOST_CONNECTING = 8;

    private static final int MOST_REMEMBERED = 1000;

    /** For so long the host is told of a guest who could not connect. */
    private static final int BLOCKED_MILLIS = 20_000;

    /** By their offers' attempts. */
    private final Map<String, Visit> connecting = new HashMap<>();

    /** The attempts that were taken up. A tracker can send an old offer again, though it cannot read it. */
    private final Set<String> answered = new HashSet<>();

    /** Each costs a peer connection. */
    private final TokenBucket offers = new TokenBucket(40, 2);

    private final Room room;
    private final GuestList guests;
    private final Consumer<RoomState> onState;
    private final Timer blocked;
    private Network.@Nullable Cipher cipher;
    private @Nullable Trackers trackers;
    private RoomState reach = RoomState.OPENING;
    private boolean closed;

    RoomHost(Room room, GuestList guests, Consumer<RoomState> onState) {
        this.room = room;
        this.guests = guests;
        this.onState = onState;
        blocked = new Timer(room.page().clock());
        room.network().makeCipher(room.key(), made -> {
            cipher = made;
            meet();
        });
    }

    /** The page is in use again after a pause, in which its sockets may have died unnoticed. */
    void wake() {
        meet();
    }

    private void meet() {
        if (trackers != null) {
            trackers.close();
        }
        trackers = cipher == null || closed ? null : room.meet(cipher, new Offers());
    }

    void close(Note.Kind farewell) {
        closed = true;
        blocked.cancel();
        meet();
        new ArrayList<>(connecting.values()).forEach(Visit::end);
        guests.dismissAll(farewell);
    }

    private void report() {
        onState.accept(reach == RoomState.OPEN && blocked.isPending() ? RoomState.GUEST_BLOCKED : reach);
    }

    private final class Offers implements Trackers.Listener {
        @Override
        public void onReach(boolean reached) {
            reach = reached ? RoomState.OPEN : RoomState.UNREACHABLE;
            report();
        }

        @Override
        public void onSignal(Signal offer, Consumer<Signal> back) {
            if (offer.kind() != Signal.Kind.OFFER) {
                return;
            }
            Visit begun = connecting.get(offer.attempt());
            if (!offer.protocol().equals(room.protocol())) {
                back.accept(reply(offer, Signal.Kind.VERSION, ""));
            } else if (begun != null) {
                begun.answerAgain(back);
            } else if (!guests.hasPlaceFor(person -> person.tag().equals(offer.tag()))) {
                back.accept(reply(offer, Signal.Kind.FULL, String.join("\n", guests.names())));
            } else if (offer.description().isEmpty()) {
                back.accept(reply(offer, Signal.Kind.HERE, ""));
            } else if (!answered.contains(offer.attempt())
                    && connecting.size() < MOST_CONNECTING
                    && offers.take(1, room.page().clock().now())) {
                takeUp(offer, back);
            }
        }

        private void takeUp(Signal offer, Consumer<Signal> back) {
            if (answered.size() >= MOST_REMEMBERED) {
                answered.clear();
            }
            answered.add(offer.attempt());
            connecting.put(offer.attempt(), new Visit(offer, back));
        }
    }

    private Signal reply(Signal offer, Signal.Kind kind, String description) {
        return new Signal(kind, offer.attempt(), room.protocol(), description);
    }

    /** One offer, and the channel that comes of it. */
    private final class Visit implements Transport.Listener {
        private final Signal offer;
        private final PeerChannel channel;
        private final Timer patience = new Timer(room.page().clock());
        private @Nullable Signal answer;
        private boolean opened;

        /** Null until the guest has said who they are. */
        private Transport.@Nullable Listener admitted;

        Visit(Signal offer, Consumer<Signal> back) {
            this.offer = offer;
            channel = room.newChannel(PeerChannel.Side.HOST, this);
            patience.after(Room.CONNECT_MILLIS + Room.CONNECT_MILLIS / 2, channel::onClose);
            channel.peer().answer(offer.description(), description -> {
                answer = reply(offer, Signal.Kind.ANSWER, description);
                back.accept(answer);
            });
        }

        /** The offer has come by another tracker too, or the answer was lost. */
        void answerAgain(Consumer<Signal> back) {
            if (answer != null && !opened) {
                back.accept(answer);
            }
        }

        @Override
        public void onOpen() {
            opened = true;
        }

        @Override
        public void onMessage(String text) {
            if (admitted != null) {
                admitted.onMessage(text);
                return;
            }
            Note note = Note.decode(text);
            if (note != null && note.kind() == Note.Kind.HELLO && guests.hasPlaceFor(note.sender()::is)) {
                stopWaiting();
                blocked.cancel();
                report();
                admitted = guests.admit(note.sender(), channel);
            } else {
                end();
            }
        }

        /** A guest who is in by now had only given this attempt up. */
        @Override
        public void onClose() {
            end();
            if (admitted != null) {
                admitted.onClose();
            } else if (answer != null && !opened && !guests.isHere(offer.tag())) {
                blocked.after(BLOCKED_MILLIS, RoomHost.this::report);
                report();
            }
        }

        private void stopWaiting() {
            patience.cancel();
            connecting.remove(offer.attempt());
        }

        void end() {
            stopWaiting();
            channel.close();
        }
    }
}
