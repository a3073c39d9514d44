package masume.endless.web;

import masume.browser.Chance;
import masume.browser.Dom;
import masume.browser.Timer;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.websocket.WebSocket;

/** A WebSocket that reconnects, waiting twice as long each time. */
final class SocketLink implements Link {
    private static final int FIRST_WAIT_MILLIS = 500;
    private static final int LONGEST_WAIT_MILLIS = 15_000;

    /** A dead network closes nothing. A request that should be answered and is not gives it away. */
    private static final int PATIENCE_MILLIS = 6000;

    private final Timer retry = new Timer();
    private final Timer patience = new Timer();
    private final String url;
    private final Listener listener;
    private @Nullable WebSocket socket;
    private int wait = FIRST_WAIT_MILLIS;

    SocketLink(String url, Listener listener) {
        this.url = url;
        this.listener = listener;
        retry.after(0, this::connect);
    }

    private void connect() {
        patience.after(PATIENCE_MILLIS, this::lose);
        WebSocket attempt;
        try {
            attempt = new WebSocket(url);
        } catch (RuntimeException insecureOrMalformed) {
            lose();
            return;
        }
        socket = attempt;
        Dom.on(attempt, "open", event -> listener.onOpen());
        Dom.on(attempt, "message", (MessageEvent event) -> {
            if (socket == attempt) {
                patience.cancel();
                String lines = event.getDataAsString();
                wait = lines.contains("welcome\t") ? FIRST_WAIT_MILLIS : wait;
                listener.onReplies(lines);
            }
        });
        Dom.on(attempt, "close", event -> {
            if (socket == attempt) {
                lose();
            }
        });
    }

    private void lose() {
        close();
        // Scattered, so that the players of a restarted server do not all return in the same instant.
        retry.after(wait / 2 + (Chance.seed() >>> 1) % wait, this::connect);
        wait = Math.min(LONGEST_WAIT_MILLIS, wait * 2);
        listener.onLost();
    }

    @Override
    public void send(Request request) {
        if (socket != null && socket.getReadyState() == 1) {
            socket.send(request.encode());
            if (!(request instanceof Request.Leave) && !patience.isPending()) {
                patience.after(PATIENCE_MILLIS, this::lose);
            }
        }
    }

    @Override
    public void close() {
        retry.cancel();
        patience.cancel();
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }
}
