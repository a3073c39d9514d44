package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/** Who is at a board and which blocks each of them watches, so that every reply reaches just those it concerns. */
final class Audience {
    static final int MOST_WATCHED = 256;

    private final List<Seat> seats = new ArrayList<>();
    private final Map<Place, List<Seat>> watchers = new HashMap<>();
    private final List<Seat> withReplies = new ArrayList<>();

    List<Seat> seats() {
        return seats;
    }

    void add(Seat seat) {
        seats.add(seat);
        seat.present = true;
        seat.player.windows.add(seat);
    }

    void remove(Seat seat) {
        seats.remove(seat);
        seat.present = false;
        seat.player.windows.remove(seat);
        for (Place block : new ArrayList<>(seat.watched)) {
            leave(seat, block);
        }
    }

    void watch(Seat seat, Place block) {
        if (seat.watched.contains(block)) {
            return;
        }
        if (seat.watched.size() == MOST_WATCHED) {
            throw ErrorCode.TOO_MANY_BLOCKS.refusal();
        }
        seat.watched.add(block);
        watchers.computeIfAbsent(block, place -> new ArrayList<>()).add(seat);
    }

    void leave(Seat seat, Place block) {
        if (seat.watched.remove(block)) {
            List<Seat> others = requireNonNull(watchers.get(block));
            others.remove(seat);
            if (others.isEmpty()) {
                watchers.remove(block);
            }
        }
    }

    boolean isWatched(Place block) {
        return watchers.containsKey(block);
    }

    void tell(Seat seat, Reply reply) {
        queue(seat, reply.encode());
    }

    void tellWatchers(Place block, Reply reply, @Nullable Seat except) {
        List<Seat> listeners = watchers.get(block);
        if (listeners != null) {
            tellEach(listeners, reply, seat -> seat != except);
        }
    }

    void tellWindowsOf(Player player, Reply reply) {
        tellEach(player.windows, reply, seat -> true);
    }

    void tellAll(Reply reply) {
        tellEach(seats, reply, seat -> true);
    }

    private void tellEach(List<Seat> listeners, Reply reply, Predicate<Seat> concerned) {
        String line = reply.encode();
        for (Seat seat : listeners) {
            if (concerned.test(seat)) {
                queue(seat, line);
            }
        }
    }

    private void queue(Seat seat, String line) {
        if (!seat.hasReplies()) {
            withReplies.add(seat);
        }
        seat.queue(line);
    }

    List<Runnable> takeReplies() {
        var deliveries = new ArrayList<Runnable>();
        for (Seat seat : withReplies) {
            deliveries.add(seat.takeReplies());
        }
        withReplies.clear();
        return deliveries;
    }
}
