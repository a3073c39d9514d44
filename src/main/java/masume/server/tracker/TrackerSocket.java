package masume.server.tracker;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.time.Duration;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One peer's socket. */
public final class TrackerSocket implements Session.Listener.AutoDemanding, Swarms.Connection {
    /** A peer who has stopped reading is dropped once so many messages wait. */
    private static final int MOST_UNSENT = 32;

    private final Swarms swarms;
    private final String address;
    private volatile @Nullable Session session;

    public TrackerSocket(Swarms swarms, String address) {
        this.swarms = swarms;
        this.address = address;
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        opened.setMaxTextMessageSize(Swarms.MESSAGE_BYTES);
        opened.setMaxOutgoingFrames(MOST_UNSENT);
        opened.setIdleTimeout(Duration.ofSeconds(2L * Swarms.INTERVAL_SECONDS));
        session = opened;
        swarms.connect(this, address);
    }

    @Override
    public void onWebSocketText(String text) {
        swarms.receive(this, text);
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        callback.succeed();
        onWebSocketText("");
    }

    /** The close follows. Jetty's own report of this would put the address into the log. */
    @Override
    public void onWebSocketError(Throwable cause) {}

    @Override
    public void onWebSocketClose(int status, @Nullable String reason, Callback callback) {
        swarms.disconnect(this);
        callback.succeed();
    }

    @Override
    public void send(String text) {
        Session open = requireNonNull(session);
        open.sendText(text, Callback.from(() -> {}, failure -> open.disconnect()));
    }

    @Override
    public void close() {
        Session open = requireNonNull(session);
        open.close(StatusCode.NORMAL, "", Callback.from(open::disconnect, failure -> open.disconnect()));
    }
}
