package masume.room.web;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.room.wire.IceServer;
import masume.room.wire.Network;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;

/** An {@code RTCPeerConnection}. Both ends make the one channel themselves, and any other is ignored. */
final class WebRtcPeer implements Network.Peer {
    /** Trackers pass nothing after the offer, so candidates are waited for. A server that does not answer would take half a minute. */
    private static final int GATHER_MILLIS = 2000;

    /** What was sent last, such as the reason, needs a moment to leave. */
    private static final int LINGER_MILLIS = 500;

    private final Listener listener;
    private @Nullable JSObject connection;
    private @Nullable JSObject channel;
    private Runnable onGathered = () -> {};

    WebRtcPeer(List<IceServer> servers, Listener listener) {
        this.listener = listener;
        JSArray<JSObject> list = new JSArray<>();
        for (IceServer server : servers) {
            list.push(entry(server.url(), server.user(), server.password()));
        }
        JSObject made = tryConnection(list);
        if (made == null) {
            return;
        }
        JSObject texts = newChannel(made);
        connection = made;
        channel = texts;
        Dom.on(texts, "open", event -> whileOpen(listener::onOpen));
        Dom.on(texts, "message", event -> whileOpen(() -> listener.onMessage(textOf(event))));
        Dom.on(texts, "close", event -> fail());
        Dom.on(made, "connectionstatechange", event -> {
            if (hasFailed(made)) {
                fail();
            }
        });
        Dom.on(made, "icegatheringstatechange", event -> {
            if (hasGathered(made)) {
                onGathered.run();
            }
        });
    }

    private void whileOpen(Runnable action) {
        if (connection != null) {
            action.run();
        }
    }

    private void fail() {
        whileOpen(listener::onClose);
    }

    @Override
    public void offer(Consumer<String> description) {
        JSObject open = connection;
        if (open == null) {
            return;
        }
        onGathered = () -> {
            onGathered = () -> {};
            whileOpen(() -> description.accept(localDescription(open)));
        };
        Promises.then(describe(open), set -> Window.setTimeout(() -> onGathered.run(), GATHER_MILLIS), this::fail);
    }

    /** After an offer has been taken, the same call describes the answer. */
    @Override
    public void answer(String offer, Consumer<String> description) {
        if (connection != null) {
            Promises.then(take(connection, "offer", offer), taken -> offer(description), this::fail);
        }
    }

    @Override
    public void accept(String answer) {
        if (connection != null) {
            Promises.then(take(connection, "answer", answer), taken -> {}, this::fail);
        }
    }

    @Override
    public void send(String text) {
        if (channel != null) {
            trySend(channel, text);
        }
    }

    @Override
    public int backlogBytes() {
        return channel == null ? 0 : buffered(channel);
    }

    @Override
    public void close() {
        JSObject open = connection;
        connection = null;
        channel = null;
        if (open != null) {
            Window.setTimeout(() -> end(open), LINGER_MILLIS);
        }
    }

    @JSBody(
            params = {"url", "user", "password"},
            script = "return {urls: url, username: user, credential: password};")
    private static native JSObject entry(String url, String user, String password);

    @JSBody(
            params = "servers",
            script = "try { return new RTCPeerConnection({iceServers: servers}); } catch (refused) { return null; }")
    private static native @Nullable JSObject tryConnection(JSObject servers);

    @JSBody(params = "connection", script = "return connection.createDataChannel('masume', {negotiated: true, id: 0});")
    private static native JSObject newChannel(JSObject connection);

    @JSBody(params = "connection", script = "return connection.setLocalDescription();")
    private static native JSObject describe(JSObject connection);

    @JSBody(
            params = {"connection", "type", "sdp"},
            script = "return connection.setRemoteDescription({type: type, sdp: sdp});")
    private static native JSObject take(JSObject connection, String type, String sdp);

    @JSBody(params = "connection", script = "return connection.localDescription.sdp;")
    private static native String localDescription(JSObject connection);

    @JSBody(params = "connection", script = "return connection.iceGatheringState === 'complete';")
    private static native boolean hasGathered(JSObject connection);

    @JSBody(params = "connection", script = "return connection.connectionState === 'failed';")
    private static native boolean hasFailed(JSObject connection);

    // Bytes are no message of ours, and count as an empty one.
    @JSBody(params = "event", script = "return typeof event.data === 'string' ? event.data : '';")
    private static native String textOf(JSObject event);

    // A channel that is closing throws, and says so by its own event.
    @JSBody(
            params = {"channel", "text"},
            script = "try { channel.send(text); } catch (closing) {}")
    private static native void trySend(JSObject channel, String text);

    @JSBody(params = "channel", script = "return channel.bufferedAmount;")
    private static native int buffered(JSObject channel);

    @JSBody(params = "connection", script = "connection.close();")
    private static native void end(JSObject connection);
}
