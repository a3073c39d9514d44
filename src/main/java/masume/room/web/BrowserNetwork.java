package masume.room.web;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.SocketTransport;
import masume.core.TextInput;
import masume.page.transport.Transport;
import masume.room.wire.IceServer;
import masume.room.wire.Network;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;

/** The browser's own. */
final class BrowserNetwork implements Network {
    @Override
    public boolean isAvailable() {
        return hasAll();
    }

    @Override
    public void onOfflineChange(Consumer<Boolean> listener) {
        Dom.onWindow("offline", event -> listener.accept(true));
        Dom.onWindow("online", event -> listener.accept(false));
    }

    @Override
    public void makeCipher(String key, Consumer<Cipher> made) {
        WebCipher.make(key, made);
    }

    @Override
    public Transport openSocket(String url, Transport.Listener listener) {
        return new SocketTransport(url, listener);
    }

    @Override
    public Json parse(String text) {
        JSObject parsed = tryParse(text);
        return path -> {
            JSObject value = parsed;
            for (String name : TextInput.split(path, '.')) {
                value = member(value, name);
            }
            return textOf(value);
        };
    }

    @Override
    public String toJson(Map<String, Object> object) {
        return JSON.stringify(toJs(object));
    }

    private static JSObject toJs(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<JSObject> object = JSObjects.create();
            map.forEach((name, member) -> object.set((String) name, toJs(member)));
            return object;
        } else if (value instanceof List<?> list) {
            var array = new JSArray<JSObject>();
            list.forEach(item -> array.push(toJs(item)));
            return array;
        }
        return value instanceof Integer number ? JSNumber.valueOf(number) : JSString.valueOf((String) value);
    }

    @Override
    public Peer newPeer(List<IceServer> servers, Transport.Listener listener) {
        return new WebRtcPeer(servers, listener);
    }

    @JSBody(script = "return !!(window.RTCPeerConnection && crypto.subtle);")
    private static native boolean hasAll();

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (malformed) { return null; }")
    private static native JSObject tryParse(String text);

    @JSBody(
            params = {"value", "name"},
            script = "return Object(value)[name];")
    private static native JSObject member(JSObject value, String name);

    @JSBody(params = "value", script = "return /string|number/.test(typeof value) ? String(value) : '';")
    private static native String textOf(JSObject value);
}
