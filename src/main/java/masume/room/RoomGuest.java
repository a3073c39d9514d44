package masume.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.core.TokenBucket;
import masume.page.time.Clock;
import masume.page.time.Timer;
import masume.page.transport.Transport;
import masume.room.wire.Network;
import masume.room.wire.PeerChannel;
import masume.room.wire.Room;
import masume.room.wire.RoomKey;
import masume.room.wire.Signal;
import masume.room.wire.Trackers;
import org.jspecify.annotations.Nullable;

/**
 * A channel to a room's host that keeps looking for them: at first, and whenever it is lost. A browser allows a page only so
 * many peer connections, so a guest who has to wait knocks without one, and offers again once the host has a place.
 */
final class RoomGuest {
    interface Listener {
        /** The names are the host's on joining, everyone's in a full room, and otherwise none. */
        void onState(RoomState state, List<String> names);

        void onMessage(String text);

        /** Another guest has come or gone. */
        void onGuestNews(Note.Kind kind, String name);

        void onHostGone(Note.Kind how);
    }

    /** A host who is there answers within this time. It is also how often the guest asks again, at first. */
    private static final int ANSWER_MILLIS = 3000;

    private static final int SLOWEST_MILLIS = 6000;

    /** An offer's addresses go stale, as routers forget them. */
    private static final int SENDS_PER_OFFER = 8;

    /** Among many who wait, a knock can miss the host. So what the host has said holds for this long. */
    private static final int ANSWER_HOLDS_MILLIS = 15_000;

    private static final int LONG_WAIT_MILLIS = 30_000;
    private static final int RETRY_MILLIS = 500;
    private static final int PAUSE_PER_FAILURE_MILLIS = 5000;

    private final Room room;
    private final Person self;
    private final TokenBucket connections;
    private final Listener listener;
    private final Clock clock;
    private final Timer next;
    private RoomState state = RoomState.LOOKING;
    private Network.@Nullable Cipher cipher;
    private @Nullable Trackers trackers;

    /** Null while the guest knocks. */
    private @Nullable PeerChannel channel;

    /** The offer or the knock that awaits its answer. */
    private @Nullable Signal question;

    private int sends;
    private int failures;
    private RoomState lastFailure = RoomState.NO_ROUTE;
    private double heardAt;
    private double pausedUntil;
    private boolean closed;

    /** Each peer connection costs one of the tokens. */
    RoomGuest(Room room, Person self, TokenBucket connections, Listener listener) {
        this.room = room;
        this.self = self;
        this.connections = connections;
        this.listener = listener;
        clock = room.page().clock();
        next = new Timer(clock);
        heardAt = clock.now();
        room.network().makeCipher(room.key(), made -> {
            cipher = made;
            if (!closed) {
                offer();
            }
        });
    }

    /** The page is in use again after a pause. A channel that is open finds out by itself whether it still works. */
    void wake() {
        if (cipher != null && !closed && (channel == null || !channel.isOpen())) {
            pausedUntil = 0;
            leaveTrackers();
            knock();
        }
    }

    void send(String text) {
        if (channel != null && state == RoomState.JOINED) {
            channel.send(text);
        }
    }

    void close(Note.Kind farewell) {
        send(new Note(farewell, "").encode());
        closed = true;
        dropChannel();
        leaveTrackers();
    }

    private void enter(RoomState now, List<String> names) {
        state = now;
        var clean = new ArrayList<String>();
        names.forEach(name -> clean.add(Person.cleanName(name)));
        listener.onState(now, clean);
    }

    private void enter(RoomState now) {
        enter(now, List.of());
    }

    private void stop(RoomState why) {
        close(Note.Kind.AWAY);
        enter(why);
    }

    private void offer() {
        dropChannel();
        if (!connections.take(1, clock.now())) {
            stop(RoomState.GAVE_UP);
            return;
        }
        meetTrackers();
        channel = room.newChannel(PeerChannel.Side.GUEST, new ChannelEvents());
        // Where no description ever comes, the browser has been told not to use WebRTC.
        next.after(Room.CONNECT_MILLIS, () -> fail(RoomState.NO_CONNECTION));
        channel.peer().offer(this::ask);
    }

    private void knock() {
        dropChannel();
        meetTrackers();
        ask("");
    }

    private void ask(String description) {
        String attempt = self.tag() + " " + RoomKey.create(room.page().entropy());
        question = new Signal(Signal.Kind.OFFER, attempt, room.protocol(), description);
        repeat(question, 1);
    }

    private void repeat(Signal asked, int times) {
        requireNonNull(trackers).offer(asked);
        next.after(++sends <= 2 * SENDS_PER_OFFER ? ANSWER_MILLIS : SLOWEST_MILLIS, () -> {
            if (channel != null && times == SENDS_PER_OFFER) {
                knock();
            } else {
                repeat(asked, times + 1);
            }
            noteSilence();
        });
    }

    private void noteSilence() {
        double silent = clock.now() - heardAt;
        boolean explained = switch (state) {
            case LOOKING, NO_HOST -> false;
            case CLOSED, NO_TRACKER -> true;
            default -> silent < ANSWER_HOLDS_MILLIS;
        };
        if (!explained && requireNonNull(trackers).isReached()) {
            enter(silent < LONG_WAIT_MILLIS ? RoomState.NO_HOST : RoomState.LONG_WAIT);
        }
    }

    private void fail(RoomState why) {
        heardAt = clock.now();
        lastFailure = why;
        pausedUntil = clock.now() + ++failures * PAUSE_PER_FAILURE_MILLIS;
        knock();
        enter(why);
    }

    private void dropChannel() {
        next.cancel();
        question = null;
        if (channel != null) {
            channel.close();
            channel = null;
        }
    }

    private void meetTrackers() {
        trackers = trackers == null ? room.meet(requireNonNull(cipher), new Answers()) : trackers;
    }

    /** In the swarm, a guest would get offers that were meant for the host. */
    private void leaveTrackers() {
        if (trackers != null) {
            trackers.close();
            trackers = null;
        }
    }

    private final class Answers implements Trackers.Listener {
        @Override
        public void onReach(boolean reached) {
            if (!reached) {
                enter(RoomState.NO_TRACKER);
            } else if (state == RoomState.NO_TRACKER) {
                heardAt = clock.now();
                enter(RoomState.LOOKING);
            }
        }

        @Override
        public void onSignal(Signal answer, Consumer<Signal> back) {
            if (question == null || !answer.attempt().equals(question.attempt())) {
                return;
            }
            switch (answer.kind()) {
                case ANSWER -> connect(answer.description());
                case HERE -> offerIfDue();
                case FULL -> waitAfter(RoomState.FULL, TextInput.split(answer.description(), '\n'));
                case VERSION -> waitAfter(RoomState.VERSION, List.of());
                case OFFER -> {}
            }
        }

        private void connect(String description) {
            if (channel != null) {
                question = null;
                next.after(Room.CONNECT_MILLIS, () -> fail(RoomState.NO_ROUTE));
                channel.peer().accept(description);
                noteHostIsThere();
            }
        }

        private void offerIfDue() {
            noteHostIsThere();
            if (channel == null && clock.now() >= pausedUntil) {
                offer();
            }
        }

        private void noteHostIsThere() {
            heardAt = clock.now();
            enter(failures == 0 ? RoomState.LOOKING : lastFailure);
        }

        private void waitAfter(RoomState refusal, List<String> names) {
            heardAt = clock.now();
            failures = 0;
            pausedUntil = 0;
            if (channel != null) {
                knock();
            }
            enter(refusal, names);
        }
    }

    private final class ChannelEvents implements Transport.Listener {
        private boolean opened;
        private Note.Kind farewell = Note.Kind.LOST;

        @Override
        public void onOpen() {
            opened = true;
            requireNonNull(channel).send(Note.hello(self).encode());
        }

        @Override
        public void onMessage(String text) {
            Note note = Note.decode(text);
            if (state != RoomState.JOINED && note != null && note.kind() == Note.Kind.WELCOME) {
                arrive(note.text());
            } else if (state == RoomState.JOINED && note == null) {
                listener.onMessage(text);
            } else if (state == RoomState.JOINED && note != null) {
                hear(note);
            }
        }

        private void arrive(String host) {
            next.cancel();
            leaveTrackers();
            sends = 0;
            failures = 0;
            enter(RoomState.JOINED, List.of(host));
        }

        private void hear(Note note) {
            switch (note.kind()) {
                case CAME, LEFT, LOST -> listener.onGuestNews(note.kind(), Person.cleanName(note.text()));
                case AWAY, QUIT, REPLACED -> farewell = note.kind();
                case HELLO, WELCOME -> {}
            }
        }

        @Override
        public void onClose() {
            if (state == RoomState.JOINED) {
                loseHost();
            } else if (opened) {
                // Someone else has been quicker to the last place.
                knock();
            } else {
                fail(RoomState.NO_ROUTE);
            }
        }

        private void loseHost() {
            dropChannel();
            heardAt = clock.now();
            listener.onHostGone(farewell == Note.Kind.LOST ? farewell : Note.Kind.LEFT);
            if (farewell == Note.Kind.REPLACED) {
                stop(RoomState.REPLACED);
            } else {
                next.after(RETRY_MILLIS, RoomGuest.this::offer);
                enter(farewell == Note.Kind.QUIT ? RoomState.CLOSED : RoomState.LOOKING);
            }
        }
    }
}
