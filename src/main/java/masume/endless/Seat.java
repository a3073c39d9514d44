package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;

/** One connection to a referee: what it has asked and watches, and the replies that wait for the next commit. */
public final class Seat {
    /** Lets a host refuse clicks and pings. It throws a {@link Refusal} to do so. */
    @FunctionalInterface
    public interface Gate {
        /** A far click has no open cell near it. */
        void admit(boolean far);

        /** Asked before a click brings so many blocks into being. A fill that is refused stops at the edge of the old land. */
        default void admitLand(int blocks) {}

        default void admitPing() {}
    }

    private static final int ROOM_FOR_A_CLICK = 80;

    final Player player;
    final Gate gate;
    final boolean owner;
    final Queue<Request> requests = new ArrayDeque<>();
    final Set<Place> watched = new HashSet<>();

    @Nullable
    Fill fill;

    /** False once it has left, though a click of its may still be under way. */
    boolean present;

    /** Clicks that found the queue full. Clients pair answers by order, so these get theirs after those in it. */
    int clicksTurnedAway;

    private final Consumer<String> client;

    /** New for each round: one that was kept would stay as large as the largest answer. */
    private @Nullable StringBuilder replies;

    public Seat(Player player, boolean owner, Gate gate, Consumer<String> client) {
        this.player = player;
        this.owner = owner;
        this.gate = gate;
        this.client = client;
    }

    public Player player() {
        return player;
    }

    boolean hasReplies() {
        return replies != null;
    }

    void queue(String line) {
        replies = (replies == null ? new StringBuilder(ROOM_FOR_A_CLICK) : replies.append('\n')).append(line);
    }

    /** Takes the replies so far. Running the result sends them. */
    Runnable takeReplies() {
        String text = requireNonNull(replies).toString();
        replies = null;
        return () -> client.accept(text);
    }
}
