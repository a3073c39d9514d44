package masume.server.game;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import masume.core.Refusal;
import masume.endless.limits.Limit;
import masume.endless.limits.RateGate;
import masume.endless.limits.RequestReader;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One player's socket. It decodes on Jetty's threads and hands requests to the referees' thread. */
public final class Client implements Session.Listener.AutoDemanding {
    private static final Logger LOG = LoggerFactory.getLogger(Client.class);

    final String address;
    final RateGate rates;
    private final RequestReader reader = new RequestReader();

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final GameLoop loop;
    private final PlayerEndPoint endPoint;
    private volatile @Nullable Session session;
    private volatile long lastHeard;

    /** Replies that wait for the socket writer, which writes all that have gathered as one frame. */
    private @Nullable String outbox;

    /** Of replies that the socket had no room for, and that Jetty now holds. */
    private int backlogBytes;

    private boolean expectsAnswer;

    public Client(GameLoop loop, PlayerEndPoint endPoint, String address) {
        this.loop = loop;
        this.endPoint = endPoint;
        this.address = address;
        rates = new RateGate((limit, cost, now) -> loop.throttle().take(limit, address, cost, now), loop::now);
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        lastHeard = System.nanoTime();
        loop.submit(lobby -> lobby.connect(this));
    }

    @Override
    public void onWebSocketText(String text) {
        lastHeard = System.nanoTime();
        try {
            Request request = reader.read(text, (double) loop.now());
            if (request == null) {
                dismiss(new Reply.Failure(ErrorCode.TOO_FAST));
            } else {
                loop.submit(this, request);
            }
        } catch (Refusal refusal) {
            send(Reply.Failure.of(refusal).encode());
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        callback.succeed();
        onWebSocketText("");
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        lastHeard = System.nanoTime();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        LOG.debug("A socket failed: {}", cause.getClass().getSimpleName());
    }

    @Override
    public void onWebSocketClose(int status, @Nullable String reason, Callback callback) {
        session = null;
        loop.submit(lobby -> lobby.disconnect(this));
        callback.succeed();
        closed.complete(true);
    }

    /** Called as a request is taken up and not as it arrives, or an earlier round's updates would use up its priority. */
    synchronized void expectAnswer() {
        expectsAnswer = true;
    }

    /** Never blocks. A player who has stopped reading is dropped instead. */
    void send(String text) {
        Session open = session;
        if (open == null) {
            return;
        }
        if (!enqueue(text)) {
            LOG.info("Dropped a player who had stopped reading");
            session = null;
            open.disconnect();
        }
    }

    private synchronized boolean enqueue(String text) {
        if (outbox == null || expectsAnswer) {
            loop.socketWriter().schedule(this, expectsAnswer);
            expectsAnswer = false;
        }
        outbox = outbox == null ? text : outbox + "\n" + text;
        return backlogBytes + outbox.length() <= Limit.UNREAD_BYTES;
    }

    synchronized void writeOutbox() {
        Session open = session;
        if (open == null || outbox == null) {
            return;
        }
        String text = outbox;
        outbox = null;
        try {
            switch (backlogBytes == 0 ? endPoint.trySend(text) : PlayerEndPoint.Outcome.NOT_BEGUN) {
                case SENT -> {}
                case BEGUN -> open.sendPing(ByteBuffer.allocate(0), inBacklog(open, text));
                case NOT_BEGUN -> open.sendText(text, inBacklog(open, text));
            }
        } catch (IOException gone) {
            open.disconnect();
        }
    }

    private Callback inBacklog(Session open, String text) {
        changeBacklog(text.length());
        return Callback.from(() -> changeBacklog(-text.length()), failure -> open.disconnect());
    }

    private synchronized void changeBacklog(int bytes) {
        backlogBytes += bytes;
    }

    void dismiss(Reply reason) {
        send(reason.encode());
        close();
    }

    void close() {
        writeOutbox();
        Session open = session;
        session = null;
        if (open != null) {
            open.close(StatusCode.NORMAL, "", Callback.from(open::disconnect, failure -> open.disconnect()));
        }
    }

    /** Completes when the client has answered. Hanging up sooner, on requests that are unread, could destroy the close frame. */
    CompletableFuture<Boolean> closeForShutdown() {
        writeOutbox();
        Session open = session;
        session = null;
        if (open != null) {
            open.close(StatusCode.SHUTDOWN, "The server is stopping", Callback.NOOP);
        }
        return closed;
    }

    /** Browsers answer pings by themselves, even in a hidden tab, which also keeps a proxy from timing out. */
    void checkAlive() {
        Session open = session;
        long silentMillis = (System.nanoTime() - lastHeard) / 1_000_000;
        if (open != null && silentMillis > Limit.SILENT_MILLIS) {
            open.disconnect();
        } else if (open != null && silentMillis > Limit.SILENT_MILLIS / 6) {
            open.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }
}
