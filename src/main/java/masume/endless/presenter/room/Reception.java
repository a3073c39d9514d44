package masume.endless.presenter.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.core.Refusal;
import masume.core.TokenBucket;
import masume.endless.Seat;
import masume.endless.limits.Limit;
import masume.endless.limits.RateGate;
import masume.endless.limits.RequestReader;
import masume.endless.local.LocalReferee;
import masume.endless.presenter.play.Scoreboard;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.Guest;
import masume.room.wire.RoomKey;
import org.jspecify.annotations.Nullable;

/** Stands between the guests and the referee, as a server's lobby does: it says who each one is, and what they may ask. */
final class Reception {
    /** One who never joins is in no list, so the host could not free their place. */
    private static final int JOIN_MILLIS = 10_000;

    /** A guest's identity takes the place of the address by which a server keeps its limits. */
    private record Account(int player, Limit limit) {}

    private final List<Visit> visits = new ArrayList<>();
    private final Map<Account, TokenBucket> accounts = new HashMap<>();
    private final Environment page;
    private final LocalReferee referee;
    private final SavedRoom room;
    private final Runnable onChange;
    private TokenBucket newPlayers = Limit.NEW_PLAYERS_PER_ADDRESS.newBucket();
    private int visitsSoFar;
    private boolean unsaved;

    Reception(Environment page, LocalReferee referee, SavedRoom room, Runnable onChange) {
        this.page = page;
        this.referee = referee;
        this.room = room;
        this.onChange = onChange;
    }

    /** The world carries the key, so that a backup of it does. */
    void useKey(String key) {
        if (!key.equals(room.key())) {
            room.setKey(key);
            save();
        }
    }

    void setOpen(boolean open) {
        referee.setRoomOpen(open);
    }

    /** Whoever has used up the places for new players is shut out too. */
    void shutOutAll() {
        room.forgetCodes();
        newPlayers = Limit.NEW_PLAYERS_PER_ADDRESS.newBucket();
        save();
    }

    /** What is delivered next has been stored, or has not. */
    void noteCommit(boolean stored) {
        unsaved = !stored;
        visits.forEach(Visit::tellOfStorage);
    }

    private void save() {
        referee.keep(LocalReferee.SAVED_ROOM, room.encode());
        onChange.run();
    }

    Transport.Listener admit(Guest connection) {
        var visit = new Visit("guest " + ++visitsSoFar, connection);
        visits.add(visit);
        page.clock().after(JOIN_MILLIS, () -> {
            if (visit.guest == null && visits.contains(visit)) {
                visit.dismiss(ErrorCode.NOT_JOINED);
            }
        });
        return visit;
    }

    /** Those who are here, and those who have been removed. */
    List<RoomView.Guest> listed() {
        var rows = new ArrayList<RoomView.Guest>();
        for (SavedRoom.Guest guest : room.guests()) {
            boolean removed = guest.removed;
            if (removed || !visitsOf(guest).isEmpty()) {
                Message name = Scoreboard.nameOf(guest.id, guest.name);
                rows.add(new RoomView.Guest(guest.id, name, removed, () -> setRemoved(guest, !removed)));
            }
        }
        return rows;
    }

    private List<Visit> visitsOf(SavedRoom.Guest guest) {
        var found = new ArrayList<>(visits);
        found.removeIf(visit -> visit.guest != guest);
        return found;
    }

    private void setRemoved(SavedRoom.Guest guest, boolean removed) {
        guest.removed = removed;
        visitsOf(guest).forEach(visit -> visit.dismiss(ErrorCode.BANNED));
        save();
    }

    void tellAll(String replies) {
        visits.forEach(visit -> visit.deliver(replies));
    }

    /** One guest's connection. */
    private final class Visit implements Transport.Listener {
        private final RequestReader reader = new RequestReader();
        private final Seat.Gate gate = new RateGate(this::charge, page.clock()::now);
        private final String name;
        private final Guest connection;
        private SavedRoom.@Nullable Guest guest;

        /** A new player's code. It goes out with the welcome, which follows the commit that keeps it. */
        private String untoldCode = "";

        private boolean madePlayer;
        private boolean toldUnsaved;

        Visit(String name, Guest connection) {
            this.name = name;
            this.connection = connection;
        }

        private boolean charge(Limit limit, int cost, double now) {
            return accounts.computeIfAbsent(new Account(requireNonNull(guest).id, limit), unknown -> limit.newBucket())
                    .take(cost, now);
        }

        /** It is open from the start. */
        @Override
        public void onOpen() {}

        @Override
        public void onMessage(String text) {
            try {
                Request request = reader.read(text, page.clock().now());
                if (request == null) {
                    dismiss(ErrorCode.TOO_FAST);
                } else {
                    receive(request);
                }
            } catch (Refusal refusal) {
                connection.send(Reply.Failure.of(refusal).encode());
            }
        }

        /** The referee itself refuses what only an owner or a server can do. */
        private void receive(Request request) {
            if (request instanceof Request.Join join) {
                guest = identify(join.secret());
                toldUnsaved = false;
                onChange.run();
            }
            if (guest == null) {
                throw ErrorCode.NOT_JOINED.refusal();
            }
            if (guest.removed) {
                dismiss(ErrorCode.BANNED);
                return;
            }
            if (request instanceof Request.Rename rename) {
                guest.name = rename.name();
                save();
            }
            if (request instanceof Request.Join || request instanceof Request.Rename) {
                String given = connection.person().name();
                connection.announce(request instanceof Request.Join && !given.isEmpty() ? given : guest.name);
            }
            referee.receive(new LocalReferee.Caller(name, guest.id, gate, this::deliver), request);
        }

        private SavedRoom.Guest identify(String code) {
            if (!code.isEmpty()) {
                SavedRoom.Guest known = room.withCode(code);
                if (known == null) {
                    throw ErrorCode.UNKNOWN_CODE.refusal();
                }
                return known;
            }
            if (madePlayer) {
                return requireNonNull(guest);
            }
            if (room.isFull() || !newPlayers.take(1, page.clock().now())) {
                throw ErrorCode.TOO_MANY_PLAYERS.refusal();
            }
            madePlayer = true;
            untoldCode = RoomKey.create(page.entropy());
            SavedRoom.Guest made = room.add(untoldCode);
            save();
            return made;
        }

        void tellOfStorage() {
            if (guest != null && unsaved != toldUnsaved) {
                toldUnsaved = unsaved;
                connection.send((unsaved ? Reply.Notice.UNSAVED : Reply.Notice.BACK_TO_NORMAL).encode());
            }
        }

        void deliver(String replies) {
            connection.send(untoldCode.isEmpty() ? replies : new Reply.Secret(untoldCode).encode() + "\n" + replies);
            untoldCode = "";
        }

        void dismiss(ErrorCode why) {
            connection.send(new Reply.Failure(why).encode());
            connection.close();
            onClose();
        }

        @Override
        public void onClose() {
            visits.remove(this);
            referee.leave(name);
            onChange.run();
        }
    }
}
