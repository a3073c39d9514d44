package masume.browser;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A page's further entry points, which {@code pages.yml} calls {@code later}, and the line to one of them. */
public final class ScriptTransport implements Transport {
    private static final Set<String> STARTED = new HashSet<>();

    private final String event;

    private ScriptTransport(String event) {
        this.event = event;
    }

    /** Fetches and starts one, by its file's name, the first time that it is needed. */
    public static void require(String name, Runnable ready, Runnable failed) {
        if (STARTED.contains(name)) {
            ready.run();
            return;
        }
        HTMLElement html = Dom.document().getDocumentElement();
        HTMLElement script = Dom.append(html, "script", "");
        Dom.on(script, "load", event -> {
            start();
            STARTED.add(name);
            ready.run();
        });
        Dom.on(script, "error", event -> failed.run());
        for (String path : TextInput.split(html.getAttribute("data-later"), ' ')) {
            if (path.contains("/" + name + ".")) {
                script.setAttribute("src", html.getAttribute("data-root") + path);
            }
        }
    }

    /** The page's end. The line closes only if the script cannot be fetched. */
    public static Transport open(String name, Listener listener) {
        require(
                name,
                () -> {
                    listen("masume-from-" + name, listener::onMessage);
                    listener.onOpen();
                },
                listener::onClose);
        return new ScriptTransport("masume-to-" + name);
    }

    /** The script's end, for its {@code main}. */
    public static ScriptLine toPage(String name) {
        var line = new ScriptLine(new ScriptTransport("masume-from-" + name)::send);
        listen("masume-to-" + name, line::receive);
        return line;
    }

    private static void listen(String event, Consumer<String> receiver) {
        Dom.onWindow(event, (MessageEvent message) -> receiver.accept(message.getDataAsString()));
    }

    /** Not at once, or the answer could reach the sender in the middle of its work. */
    @Override
    public void send(String text) {
        post(event, text);
    }

    /** A script cannot be unloaded. */
    @Override
    public void close() {}

    @JSBody(
            params = {"type", "text"},
            script = "Promise.resolve(new MessageEvent(type, {data: text})).then(dispatchEvent.bind(window));")
    private static native void post(String type, String text);

    // Every script by TeaVM leaves its entry point there.
    @JSBody(script = "window.main([]);")
    private static native void start();
}
