package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.Event;

/** Play time in whole milliseconds. It stands still from a reset until it is started, so that nothing jumps after a pause. */
public final class Stopwatch {
    private int banked;
    private double startedAt;
    private boolean running;

    public void reset(int millis) {
        banked = millis;
        running = false;
    }

    public void start() {
        if (!running) {
            running = true;
            startedAt = Performance.now();
        }
    }

    public int millis() {
        return at(Performance.now());
    }

    /** When the event happened, which may be well before it is handled. */
    public int at(Event event) {
        double now = Performance.now();
        return at(Math.min(now, timeStamp(event)));
    }

    private int at(double time) {
        return running ? (int) Math.min(Integer.MAX_VALUE, banked + Math.max(0, time - startedAt)) : banked;
    }

    @JSBody(params = "event", script = "return event.timeStamp;")
    private static native double timeStamp(Event event);
}
