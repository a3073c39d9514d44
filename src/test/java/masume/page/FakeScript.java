package masume.page;

import java.util.function.Consumer;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;

/** A script that a page loads later. As in a browser, nothing that one side says reaches the other at once. */
public final class FakeScript {
    private FakeScript() {}

    public static Transport start(Clock clock, Transport.Listener page, Consumer<ScriptLine> main) {
        var line = new ScriptLine(text -> clock.soon(() -> page.onMessage(text)));
        clock.soon(() -> {
            main.accept(line);
            page.onOpen();
        });
        return to(clock, line);
    }

    /** One that cannot be fetched. */
    public static Transport missing(Clock clock, Transport.Listener page) {
        clock.soon(page::onClose);
        return to(clock, new ScriptLine(text -> {}));
    }

    private static Transport to(Clock clock, ScriptLine line) {
        return new Transport() {
            @Override
            public void send(String text) {
                clock.soon(() -> line.receive(text));
            }

            @Override
            public void close() {}
        };
    }
}
