package masume.page.line;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.page.Message;
import masume.page.Notices;
import org.jspecify.annotations.Nullable;

/** A script that the page fetches when it is first needed. What the page says to it before it runs is dropped. */
public final class LazyScript implements Transport.Listener {
    private final ScriptLine line = new ScriptLine(this::send);
    private final List<Runnable> waiting = new ArrayList<>();
    private final Notices notices;
    private final Transport.Opener scripts;
    private final String name;
    private Runnable onStart = () -> {};
    private @Nullable Transport transport;
    private boolean running;

    public LazyScript(Notices notices, Transport.Opener scripts, String name) {
        this.notices = notices;
        this.scripts = scripts;
        this.name = name;
    }

    public ScriptLine line() {
        return line;
    }

    public boolean isRunning() {
        return running;
    }

    /** The time to tell it what it has missed. */
    public void onStart(Runnable listener) {
        onStart = listener;
    }

    /** If the script cannot be fetched, the player is told, the action is forgotten, and the next call tries again. */
    public void require(Runnable then) {
        if (running) {
            then.run();
            return;
        }
        waiting.add(then);
        if (transport == null) {
            transport = scripts.open(name, this);
        }
    }

    private void send(String message) {
        if (running) {
            requireNonNull(transport).send(message);
        }
    }

    @Override
    public void onOpen() {
        running = true;
        onStart.run();
        while (!waiting.isEmpty()) {
            waiting.remove(0).run();
        }
    }

    @Override
    public void onMessage(String message) {
        line.receive(message);
    }

    @Override
    public void onClose() {
        transport = null;
        waiting.clear();
        notices.show(Message.of("site.not-fetched"));
    }
}
