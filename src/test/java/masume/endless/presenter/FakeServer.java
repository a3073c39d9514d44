package masume.endless.presenter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.time.Clock;
import masume.page.transport.Transport;

/** A game server as far as identities go. It has no cells. */
public final class FakeServer {
    /** The players of the data folder in use, by code. */
    Map<String, Integer> players = new HashMap<>();

    public final List<Request> received = new ArrayList<>();
    final Set<String> banned = new HashSet<>();
    boolean down;
    boolean silent;
    boolean inMaintenance;
    int connections;
    int lastId;
    String welcome = new Reply.Welcome(BoardRules.usual(), 0, 0, false, 0).encode();
    final List<Reply.KnownBoard> known = new ArrayList<>();
    private boolean privateBoardsGone;

    private final List<Connection> opened = new ArrayList<>();

    Transport connect(Transport.Listener listener, Clock clock) {
        connections++;
        var connection = new Connection(listener, clock);
        opened.add(connection);
        connection.later(down ? listener::onClose : listener::onOpen);
        return connection;
    }

    /** Returns the players that it had. */
    Map<String, Integer> restartWith(Map<String, Integer> folder) {
        Map<String, Integer> before = players;
        players = folder;
        opened.forEach(Connection::hangUp);
        return before;
    }

    public void tellAll(Reply reply) {
        opened.forEach(connection -> connection.reply(reply));
    }

    private final class Connection implements Transport {
        private final Listener listener;
        private final Clock clock;
        private String code = "";
        private boolean closed;

        Connection(Listener listener, Clock clock) {
            this.listener = listener;
            this.clock = clock;
        }

        @Override
        public void send(String text) {
            Request request = Request.decode(text);
            received.add(request);
            if (silent) {
                return;
            }
            if (request instanceof Request.Join join) {
                join(join.secret(), join.board());
            } else if (inMaintenance && (request == Request.Word.FORGET || request instanceof Request.Rename)) {
                reply(new Reply.Failure(ErrorCode.MAINTENANCE));
            } else if (request == Request.Word.FORGET) {
                players.remove(code);
                privateBoardsGone = true;
                opened.stream()
                        .filter(connection -> connection.code.equals(code))
                        .forEach(Connection::hangUp);
            } else if (request instanceof Request.Rename rename) {
                reply(new Reply.You(players.get(code), rename.name()));
            } else if (request instanceof Request.Create) {
                reply(new Reply.Created("p-new"));
            } else if (request == Request.Word.BOARDS || request instanceof Request.Delete) {
                known.removeIf(board -> request.equals(new Request.Delete(board.name())));
                reply(new Reply.KnownBoards(known));
            } else {
                reply(new Reply.Players(1));
            }
        }

        private void join(String secret, String board) {
            if (banned.contains(secret) || (!secret.isEmpty() && !players.containsKey(secret))) {
                reply(new Reply.Failure(banned.contains(secret) ? ErrorCode.BANNED : ErrorCode.UNKNOWN_CODE));
                return;
            }
            if (privateBoardsGone && board.startsWith("p-")) {
                reply(new Reply.Failure(ErrorCode.NO_SUCH_BOARD));
                return;
            }
            code = secret.isEmpty() ? "abcd" + ++lastId : secret;
            if (secret.isEmpty()) {
                players.put(code, lastId);
                reply(new Reply.Secret(code));
            }
            later(() -> listener.onMessage(welcome));
            reply(new Reply.You(players.get(code), ""));
        }

        private void reply(Reply reply) {
            later(() -> listener.onMessage(reply.encode()));
        }

        void hangUp() {
            later(listener::onClose);
        }

        void later(Runnable action) {
            clock.soon(() -> {
                if (!closed) {
                    action.run();
                }
            });
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
