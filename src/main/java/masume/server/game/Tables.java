package masume.server.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import masume.endless.Mines;
import masume.endless.Seat;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.server.store.Boards;
import org.jspecify.annotations.Nullable;

/** The boards that are in memory, who sits where, and the replies that wait for the next commit. */
final class Tables {

    private final Map<Integer, Table> open = new HashMap<>();
    private final Map<Client, Table> seated = new HashMap<>();
    private final Set<Table> touched = new LinkedHashSet<>();
    private final List<Runnable> pending = new ArrayList<>();
    private final Mines mines = Secrets.mines();
    private final Boards boards;
    private final int idleDays;

    Tables(Boards boards, int idleDays) {
        this.boards = boards;
        this.idleDays = idleDays;
    }

    List<Table> all() {
        return List.copyOf(open.values());
    }

    int players() {
        return seated.size();
    }

    /** The caller is about to give the table work, so it gets a turn in this round. */
    Table of(Boards.Entry entry) {
        return touch(open.computeIfAbsent(entry.id(), id -> new Table(entry, boards.archive(entry), mines, idleDays)));
    }

    @Nullable
    Table of(Client client) {
        Table table = seated.get(client);
        return table == null ? null : touch(table);
    }

    Table touch(Table table) {
        touched.add(table);
        return table;
    }

    void seat(Client client, Table table, Seat seat, Request.Join join) {
        seated.put(client, table);
        table.seats.put(client, seat);
        table.referee.join(seat, join);
    }

    void unseat(Client client) {
        Table table = seated.remove(client);
        if (table != null) {
            touch(table).leave(client);
        }
    }

    /** Unseats all of a player's clients, on every board. */
    void dismiss(int playerId, Consumer<Client> farewell) {
        for (Table table : all()) {
            Map.copyOf(table.seats).forEach((client, seat) -> {
                if (seat.player().id() == playerId) {
                    unseat(client);
                    afterCommit(() -> farewell.accept(client));
                }
            });
        }
    }

    /** Forgets a board's referee and all that it has not flushed, of which no client has heard. */
    void close(Boards.Entry entry, Reply reason) {
        Table table = open.remove(entry.id());
        if (table != null) {
            touched.remove(table);
            for (Client client : table.seats.keySet()) {
                seated.remove(client);
                afterCommit(() -> client.send(reason.encode()));
            }
        }
    }

    void afterCommit(Runnable delivery) {
        pending.add(delivery);
    }

    boolean hasWork() {
        return !touched.isEmpty();
    }

    /** Gives each table that has work a turn, and returns what to send once its writes are committed. */
    List<Runnable> work(long now) {
        for (Table table : List.copyOf(touched)) {
            if (!table.referee.work(now)) {
                touched.remove(table);
            }
            pending.addAll(table.referee.flush());
        }
        List<Runnable> deliveries = List.copyOf(pending);
        pending.clear();
        return deliveries;
    }

    void announceCounts(long now) {
        for (Table table : all()) {
            table.referee.announceCounts(now);
            if (table.referee.isDeserted() && !touched.contains(table)) {
                open.remove(table.entry.id());
            } else {
                touch(table);
            }
        }
    }

    void clear() {
        open.clear();
        seated.clear();
        touched.clear();
        pending.clear();
    }
}
