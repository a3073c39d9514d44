package masume.server.game;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import masume.core.Refusal;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.Seat;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.server.store.Boards;
import masume.server.store.Players;
import masume.server.store.Sql;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Admits clients, identifies their players, and seats them at a board. All of it runs on the referees' thread. */
public final class Lobby {
    private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);

    private static final Set<ErrorCode> TEMPORARY_ERRORS = Set.of(
            ErrorCode.DISK_FULL,
            ErrorCode.MAINTENANCE,
            ErrorCode.TOO_FAST,
            ErrorCode.TOO_MANY_PLAYERS,
            ErrorCode.TOO_MANY_BOARDS);

    final Set<Client> clients = new HashSet<>();
    final Players players;
    final Boards boards;
    final Tables tables;

    private final Map<String, Integer> clientsByAddress = new HashMap<>();
    private final Throttle throttle;
    private final LongSupplier clock;
    private final int idleDays;
    private boolean maintenance;
    private boolean diskFull;

    Lobby(Sql sql, Throttle throttle, LongSupplier clock, int idleDays) {
        this.throttle = throttle;
        this.clock = clock;
        this.idleDays = idleDays;
        players = new Players(sql);
        boards = new Boards(sql, () -> (int) TimeUnit.MILLISECONDS.toDays(clock.getAsLong()));
        tables = new Tables(boards, idleDays);
    }

    public Operator operator() {
        return new Operator(this);
    }

    void connect(Client client) {
        if (clients.size() >= Limit.CONNECTIONS
                || clientsByAddress.getOrDefault(client.address, 0) >= Limit.CONNECTIONS_PER_ADDRESS) {
            client.dismiss(new Reply.Failure(ErrorCode.TOO_MANY_PLAYERS));
        } else {
            clients.add(client);
            clientsByAddress.merge(client.address, 1, Integer::sum);
        }
    }

    void disconnect(Client client) {
        if (clients.remove(client)) {
            clientsByAddress.computeIfPresent(client.address, (address, count) -> count == 1 ? null : count - 1);
            tables.unseat(client);
        }
    }

    void receive(Client client, Request request) {
        Table table = tables.of(client);
        try {
            if (request instanceof Request.Join join && clients.contains(client)) {
                join(client, join);
            } else if (table == null) {
                throw ErrorCode.NOT_JOINED.refusal();
            } else {
                receive(client, table, requireNonNull(table.seats.get(client)), request);
            }
        } catch (Refusal refusal) {
            Reply.Failure failure = Reply.Failure.of(refusal);
            // Closing the socket makes a page that was turned away try again later.
            boolean turnedAway = table == null && TEMPORARY_ERRORS.contains(failure.code());
            tables.afterCommit(turnedAway ? () -> client.dismiss(failure) : () -> client.send(failure.encode()));
            if (request instanceof Request.Click) {
                tables.afterCommit(() -> client.send(new Reply.Done().encode()));
            }
        }
    }

    private void receive(Client client, Table table, Seat seat, Request request) {
        int playerId = seat.player().id();
        if (request instanceof Request.Create create) {
            Boards.Entry entry = createBoard(client, Secrets.PRIVATE_PREFIX + Secrets.code(), playerId, create.rules());
            table.referee.tell(seat, new Reply.Created(entry.name()));
        } else if (request == Request.Word.RESET && table.entry.owner() == playerId) {
            admitNewBoard(client);
            reset(table.entry);
        } else if (request == Request.Word.FORGET) {
            requireWritable();
            forget(playerId);
        } else if (request instanceof Request.Rename rename) {
            requireWritable();
            rename(playerId, rename.name());
        } else {
            table.referee.receive(seat, request);
        }
    }

    /** A join that is refused leaves the client where it was. */
    private void join(Client client, Request.Join join) {
        charge(Limit.JOINS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
        Optional<Players.Identity> known = players.withSecretHash(Secrets.hash(join.secret()));
        Optional<Boards.Entry> found = boards.named(join.board());
        if (known.isPresent() ? known.get().banned() : !join.secret().isEmpty()) {
            throw (known.isPresent() ? ErrorCode.BANNED : ErrorCode.UNKNOWN_CODE).refusal();
        }
        if (found.isEmpty() && join.board().startsWith(Secrets.PRIVATE_PREFIX)) {
            throw ErrorCode.NO_SUCH_BOARD.refusal();
        }
        Table table = tables.of(found.orElseGet(() -> createBoard(client, join.board(), 0, BoardRules.usual())));
        if (diskFull && !table.archive.isBegun()) {
            throw ErrorCode.DISK_FULL.refusal();
        }
        Players.Identity identity = known.orElseGet(() -> createPlayer(client));
        Player player = Objects.requireNonNullElseGet(
                table.referee.player(identity.id()), () -> table.archive.player(identity));
        var seat = new Seat(player, table.entry.owner() == identity.id(), far -> admitClick(client, far), client::send);
        tables.unseat(client);
        tables.seat(client, table, seat, join);
        if (!diskFull) {
            boards.noteVisit(table.entry);
        }
        if (diskFull || maintenance) {
            table.referee.tell(seat, condition());
        }
    }

    private Players.Identity createPlayer(Client client) {
        if (diskFull) {
            throw ErrorCode.DISK_FULL.refusal();
        }
        charge(Limit.NEW_PLAYERS_PER_ADDRESS, client, ErrorCode.TOO_MANY_PLAYERS);
        String secret = Secrets.code();
        tables.afterCommit(() -> client.send(new Reply.Secret(secret).encode()));
        return players.create(Secrets.hash(secret));
    }

    private Boards.Entry createBoard(Client client, String name, int owner, BoardRules rules) {
        if (rules.blockSize() != BoardRules.USUAL_BLOCK_SIZE) {
            throw ErrorCode.NOT_ALLOWED.refusal();
        }
        admitNewBoard(client);
        Boards.Entry entry = boards.create(name, owner, new Board(rules, Secrets.seed()));
        // A private board's name is its key, so the log has only its number.
        LOG.info("Created {} board {}", entry.isPrivate() ? "private" : "public", entry.id());
        return entry;
    }

    private void admitNewBoard(Client client) {
        requireWritable();
        charge(Limit.NEW_BOARDS_PER_ADDRESS, client, ErrorCode.TOO_MANY_BOARDS);
    }

    private void admitClick(Client client, boolean far) {
        requireWritable();
        if (!client.clicks.take(1, clock.getAsLong())) {
            throw ErrorCode.TOO_FAST.refusal();
        }
        charge(Limit.CLICKS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
        if (far) {
            charge(Limit.FAR_CLICKS_PER_ADDRESS, client, ErrorCode.TOO_FAR);
        }
    }

    private void charge(Limit limit, Client client, ErrorCode error) {
        throttle.charge(limit, client.address, clock.getAsLong(), error);
    }

    private void requireWritable() {
        if (diskFull || maintenance) {
            throw (diskFull ? ErrorCode.DISK_FULL : ErrorCode.MAINTENANCE).refusal();
        }
    }

    void reset(Boards.Entry entry) {
        boards.reset(entry, Secrets.seed());
        tables.close(entry, Reply.Notice.RESET);
        LOG.info("Reset board {}", entry.id());
    }

    void delete(Boards.Entry entry) {
        boards.delete(entry);
        tables.close(entry, entry.isPrivate() ? new Reply.Failure(ErrorCode.NO_SUCH_BOARD) : Reply.Notice.RESET);
        LOG.info("Deleted board {}", entry.id());
    }

    /** A name belongs to the identity, so it changes on every board. */
    void rename(int playerId, String name) {
        players.rename(playerId, name);
        for (Table table : tables.all()) {
            Player player = table.referee.player(playerId);
            if (player != null) {
                tables.touch(table).referee.rename(player, name);
            }
        }
    }

    private void forget(int playerId) {
        tables.dismiss(playerId, Client::close);
        for (Table table : tables.all()) {
            if (table.entry.owner() == playerId) {
                delete(table.entry);
            }
        }
        players.delete(playerId);
        LOG.info("Deleted player {} at their own request", playerId);
    }

    /** A board that someone has stayed on for days is not idle. */
    void deleteIdleBoards() {
        if (!diskFull) {
            tables.all().forEach(table -> boards.noteVisit(table.entry));
            boards.privateAndIdleFor(idleDays).forEach(this::delete);
        }
    }

    Reply.Notice condition() {
        return diskFull ? Reply.Notice.DISK_FULL : maintenance ? Reply.Notice.MAINTENANCE : Reply.Notice.BACK_TO_NORMAL;
    }

    void setMaintenance(boolean on) {
        maintenance = on;
        announceCondition();
    }

    void setDiskFull(boolean full) {
        diskFull = full;
        announceCondition();
    }

    private void announceCondition() {
        tables.all().forEach(table -> tables.touch(table).referee.tellAll(condition()));
    }
}
