package masume.endless.presenter.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import masume.core.Refusal;
import masume.core.TokenBucket;
import masume.endless.limits.Limit;
import masume.endless.limits.RequestReader;
import masume.endless.local.RoomTalk;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import masume.room.RoomKey;
import org.jspecify.annotations.Nullable;

/** Stands between the guests and the referee, as a server's lobby does: it says who each one is, and what they may ask. */
final class Reception {
    /** One who never joins is in no list, so the host could not free their place. */
    private static final int JOIN_MILLIS = 10_000;

    private final Map<Integer, Line> lines = new HashMap<>();
    private TokenBucket newPlayers = Limit.NEW_PLAYERS_PER_ADDRESS.newBucket();
    private final Environment page;
    private final ScriptLine referee;
    private final Runnable onChange;
    private RoomSheet sheet = new RoomSheet();
    private int lastLine = RoomTalk.EVERYONE;

    Reception(Environment page, ScriptLine referee, Runnable onChange) {
        this.page = page;
        this.referee = referee;
        this.onChange = onChange;
        referee.on(RoomTalk.REPLIES, in -> deliver(in.number(), in.text()));
    }

    RoomSheet sheet() {
        return sheet;
    }

    void use(RoomSheet next) {
        sheet = next;
    }

    /** Whoever has used up the places for new players is shut out now. */
    void replaceKey(String key) {
        sheet.replaceKey(key);
        newPlayers = Limit.NEW_PLAYERS_PER_ADDRESS.newBucket();
        save();
    }

    void save() {
        referee.say(RoomTalk.KEEP, RoomTalk.SHEET, sheet.encode());
        onChange.run();
    }

    Transport.Listener admit(Transport guest) {
        var line = new Line(++lastLine, guest);
        lines.put(line.number, line);
        page.clock().after(JOIN_MILLIS, () -> {
            if (line.guest == null && lines.containsKey(line.number)) {
                line.dismiss(ErrorCode.NOT_JOINED);
            }
        });
        return line;
    }

    boolean isHere(RoomSheet.Guest guest) {
        for (Line line : lines.values()) {
            if (line.guest == guest) {
                return true;
            }
        }
        return false;
    }

    void setRemoved(int id, boolean removed) {
        RoomSheet.Guest guest = sheet.withId(id);
        guest.removed = removed;
        for (Line line : new ArrayList<>(lines.values())) {
            if (line.guest == guest) {
                line.dismiss(ErrorCode.BANNED);
            }
        }
        save();
    }

    void forgetLines() {
        for (Line line : new ArrayList<>(lines.values())) {
            line.onClose();
        }
    }

    private void deliver(int number, String replies) {
        for (Line line : new ArrayList<>(lines.values())) {
            if (line.number == number || number == RoomTalk.EVERYONE) {
                line.deliver(replies);
            }
        }
    }

    private final class Line implements Transport.Listener {
        private final RequestReader reader = new RequestReader();
        private final int number;
        private final Transport transport;
        private RoomSheet.@Nullable Guest guest;

        /** A new player's code. It goes out with the welcome, which follows the commit that keeps it. */
        private String untoldCode = "";

        private boolean madePlayer;

        Line(int number, Transport transport) {
            this.number = number;
            this.transport = transport;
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
                transport.send(Reply.Failure.of(refusal).encode());
            }
        }

        /** The referee itself refuses what only an owner or a server can do. */
        private void receive(Request request) {
            if (request instanceof Request.Join join) {
                guest = identify(join.secret());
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
            referee.say(RoomTalk.REQUEST, number, guest.id, request.encode());
        }

        private RoomSheet.Guest identify(String code) {
            if (!code.isEmpty()) {
                RoomSheet.Guest known = sheet.withCode(code);
                if (known == null) {
                    throw ErrorCode.UNKNOWN_CODE.refusal();
                }
                return known;
            }
            if (madePlayer) {
                return requireNonNull(guest);
            }
            if (sheet.isFull() || !newPlayers.take(1, page.clock().now())) {
                throw ErrorCode.TOO_MANY_PLAYERS.refusal();
            }
            madePlayer = true;
            untoldCode = RoomKey.create(page.entropy());
            RoomSheet.Guest made = sheet.add(untoldCode);
            save();
            return made;
        }

        void deliver(String replies) {
            transport.send(untoldCode.isEmpty() ? replies : new Reply.Secret(untoldCode).encode() + "\n" + replies);
            untoldCode = "";
        }

        void dismiss(ErrorCode why) {
            transport.send(new Reply.Failure(why).encode());
            transport.close();
            onClose();
        }

        @Override
        public void onClose() {
            lines.remove(number);
            referee.say(RoomTalk.LEFT, number);
            onChange.run();
        }
    }
}
