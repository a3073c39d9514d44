package masume.server.game;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import masume.core.Refusal;
import masume.endless.Player;
import masume.endless.Seat;
import masume.endless.limits.Limit;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.server.store.Boards;
import masume.server.store.Dates;
import masume.server.store.Players;
import masume.server.store.Space;
import masume.server.store.Sql;
import masume.server.store.Visits;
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
            ErrorCode.TOO_MANY_BOARDS,
            ErrorCode.NO_ROOM);

    final Set<Client> clients = new HashSet<>();
    final Players players;
    final Boards boards;
    final Tables tables;
    final Space space;
    final Admission admission;
    final BoardKeeper keeper;

    private final Map<String, Integer> clientsByAddress = new HashMap<>();
    private final Visits visits;

    Lobby(Sql sql, Throttle throttle, LongSupplier clock, int idleDays) {
        var dates = new Dates(clock);
        players = new Players(sql);
        boards = new Boards(sql, dates);
        visits = new Visits(sql, dates);
        space = new Space(sql);
        tables = new Tables(boards, idleDays);
        admission = new Admission(throttle, space, clock);
        keeper = new BoardKeeper(boards, tables, admission);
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
            table.referee.tell(
                    seat,
                    new Reply.Created(keeper.createPrivate(client, playerId, create.rules())
                            .name()));
        } else if (request == Request.Word.RESET && table.entry.owner() == playerId) {
            admission.requireWritable();
            admission.charge(Limit.RESETS_PER_ADDRESS, client, ErrorCode.TOO_MANY_RESETS);
            keeper.reset(table.entry);
        } else if (request == Request.Word.BOARDS) {
            admission.charge(Limit.JOINS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
            listBoards(client, playerId);
        } else if (request instanceof Request.Delete delete) {
            admission.requireWritable();
            admission.charge(Limit.JOINS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
            boards.named(delete.board()).ifPresent(entry -> giveUp(playerId, entry));
            listBoards(client, playerId);
        } else if (request == Request.Word.FORGET) {
            admission.requireWritable();
            forget(playerId);
        } else if (request instanceof Request.Rename rename) {
            admission.requireWritable();
            rename(playerId, rename.name());
        } else {
            table.referee.receive(seat, request);
        }
    }

    /** A join that is refused leaves the client where it was. */
    private void join(Client client, Request.Join join) {
        admission.charge(Limit.JOINS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
        Optional<Players.Identity> known = players.withSecretHash(Secrets.hash(join.secret()));
        if (known.isPresent() ? known.get().banned() : !join.secret().isEmpty()) {
            throw (known.isPresent() ? ErrorCode.BANNED : ErrorCode.UNKNOWN_CODE).refusal();
        }
        Table table = tables.of(keeper.findOrCreate(client, join.board()));
        if (known.isEmpty() || !table.archive.isBegun()) {
            admission.requireDisk();
        }
        // The limit on new players covers their first visit.
        if (known.isPresent() && !visits.exists(known.get().id(), table.entry)) {
            admission.charge(Limit.FIRST_VISITS_PER_ADDRESS, client, ErrorCode.TOO_FAST);
        }
        seat(client, table, known.orElseGet(() -> createPlayer(client)), join);
    }

    private void seat(Client client, Table table, Players.Identity identity, Request.Join join) {
        Player player = Objects.requireNonNullElseGet(
                table.referee.player(identity.id()), () -> table.archive.player(identity));
        var seat = new Seat(player, table.entry.owner() == identity.id(), admission.gateFor(client), client::send);
        tables.unseat(client);
        tables.seat(client, table, seat, join);
        if (!admission.isDiskFull()) {
            boards.noteVisit(table.entry);
            visits.note(identity.id(), table.entry);
        }
        if (admission.condition() != Reply.Notice.BACK_TO_NORMAL) {
            table.referee.tell(seat, admission.condition());
        }
    }

    private Players.Identity createPlayer(Client client) {
        admission.charge(Limit.NEW_PLAYERS_PER_ADDRESS, client, ErrorCode.TOO_MANY_PLAYERS);
        String secret = Secrets.code();
        tables.afterCommit(() -> client.send(new Reply.Secret(secret).encode()));
        return players.create(Secrets.hash(secret));
    }

    private void listBoards(Client client, int playerId) {
        String list = new Reply.KnownBoards(visits.privateBoardsOf(playerId)).encode();
        tables.afterCommit(() -> client.send(list));
    }

    private void giveUp(int playerId, Boards.Entry entry) {
        if (entry.owner() == playerId) {
            keeper.delete(entry);
        } else {
            visits.forget(playerId, entry);
        }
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
        keeper.deleteAllOf(playerId);
        players.delete(playerId);
        LOG.info("Deleted player {} at their own request", playerId);
    }

    void setMaintenance(boolean on) {
        admission.setMaintenance(on);
        announceCondition();
    }

    void setDiskFull(boolean full) {
        admission.setDiskFull(full);
        announceCondition();
    }

    private void announceCondition() {
        tables.all().forEach(table -> tables.touch(table).referee.tellAll(admission.condition()));
    }
}
