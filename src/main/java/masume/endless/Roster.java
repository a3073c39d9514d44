package masume.endless;

import java.util.ArrayList;
import java.util.List;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/** The players who are at a board or have only just left it, and where they are. */
final class Roster {
    private static final int MOST_LISTED = 20;

    /** With more connections than this, a ping reaches only those who are near it. */
    private static final int CROWD = 50;

    private final List<Player> players = new ArrayList<>();
    private final Audience audience;
    private final Archive archive;
    private final BoardRules rules;

    Roster(Audience audience, Archive archive, BoardRules rules) {
        this.audience = audience;
        this.archive = archive;
        this.rules = rules;
    }

    boolean isEmpty() {
        return players.isEmpty();
    }

    int countPresent() {
        int count = 0;
        for (Player player : players) {
            count += player.windows.isEmpty() ? 0 : 1;
        }
        return count;
    }

    @Nullable
    Player find(int id) {
        for (Player player : players) {
            if (player.id() == id) {
                return player;
            }
        }
        return null;
    }

    void add(Player player) {
        if (find(player.id()) == null) {
            players.add(player);
        }
    }

    /** One who is away stays in the list until their score has been written, so that there are never two of them. */
    @Nullable
    Player findOrLoad(int id) {
        Player player = find(id);
        if (player == null) {
            player = archive.player(id);
            if (player != null) {
                players.add(player);
            }
        }
        return player;
    }

    /** A freeze is not stored, so it keeps its player here. */
    void forgetLeavers(long now) {
        players.removeIf(player -> player.windows.isEmpty() && !player.isFrozen(now));
    }

    void tellOfOthers(Seat seat, Place looking) {
        seat.player.spot = onBoard(looking);
        var nearest = new ArrayList<Reply.Person>();
        for (Player other : players) {
            int place = nearest.size();
            while (place > 0
                    && distance(other.spot, looking)
                            < distance(nearest.get(place - 1).cell(), looking)) {
                place--;
            }
            if (place < MOST_LISTED && other != seat.player && !other.windows.isEmpty()) {
                nearest.add(place, other.at(other.spot));
                if (nearest.size() > MOST_LISTED) {
                    nearest.remove(MOST_LISTED);
                }
            }
        }
        audience.tell(seat, new Reply.People(nearest));
    }

    void ping(Seat seat, Place cell) {
        var ping = new Reply.Ping(seat.player.at(onBoard(cell)));
        seat.gate.admitPing();
        if (audience.seats().size() <= CROWD) {
            audience.tellAll(ping);
        } else {
            audience.tellWatchers(Place.of(cell.x(), cell.y(), rules.blockSize()), ping, null);
        }
    }

    private Place onBoard(Place cell) {
        if (!rules.contains(cell.x(), cell.y())) {
            throw ErrorCode.OUT_OF_RANGE.refusal();
        }
        return cell;
    }

    private static int distance(Place one, Place other) {
        return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()));
    }
}
