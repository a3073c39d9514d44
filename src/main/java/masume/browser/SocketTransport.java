package masume.browser;

import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.websocket.WebSocket;

/** One WebSocket. */
public final class SocketTransport implements Transport {
    private static final int OPEN = 1;

    private @Nullable WebSocket socket;
    private boolean closed;

    public SocketTransport(String url, Listener listener) {
        Runnable reportClose = () -> {
            if (!closed) {
                listener.onClose();
            }
        };
        WebSocket opened;
        try {
            opened = new WebSocket(url);
        } catch (RuntimeException insecureOrMalformed) {
            new BrowserClock().soon(reportClose);
            return;
        }
        socket = opened;
        // A socket that is closing tells of nothing more but its close.
        Dom.on(opened, "open", event -> listener.onOpen());
        Dom.on(opened, "message", (MessageEvent event) -> listener.onMessage(event.getDataAsString()));
        Dom.on(opened, "close", event -> reportClose.run());
    }

    @Override
    public void send(String text) {
        if (socket != null && socket.getReadyState() == OPEN) {
            socket.send(text);
        }
    }

    @Override
    public void close() {
        closed = true;
        if (socket != null) {
            socket.close();
        }
    }
}
