package masume.browser;

import java.util.function.IntConsumer;
import masume.core.Figures;
import masume.core.TextInput;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls under a replay: play and pause, a seek bar, and speed. It says which moment to show. */
public final class ReplayBar {
    private static final int[] SPEED_PERCENTS = {100, 200, 400, 800, 25, 50};

    private final HTMLInputElement seek = Dom.input("replay-seek");
    private final FrameLoop loop = new FrameLoop(this::frame);
    private final IntConsumer screen;
    private int length;
    private int speed;
    private double position;
    private double lastFrameAt;
    private boolean playing;

    public ReplayBar(IntConsumer screen, Runnable onClose) {
        this.screen = screen;
        Dom.onClick("replay-play", this::toggle);
        Dom.onClick("replay-speed", () -> setSpeed((speed + 1) % SPEED_PERCENTS.length));
        Dom.onClick("replay-close", onClose);
        Dom.on(seek, "input", event -> {
            position = TextInput.integer(seek.getValue());
            lastFrameAt = Performance.now();
            loop.request();
        });
        Presence.onHidden(() -> setPlaying(false));
    }

    public void open(int millis) {
        length = millis;
        position = 0;
        seek.setAttribute("max", "" + millis);
        Dom.show("replay", true);
        setSpeed(0);
        setPlaying(true);
        show();
    }

    public void close() {
        playing = false;
        length = -1;
        Dom.show("replay", false);
    }

    public void toggle() {
        position = position >= length ? 0 : position;
        setPlaying(!playing);
    }

    private void setSpeed(int index) {
        speed = index;
        int percent = SPEED_PERCENTS[index];
        Dom.text("replay-speed", (percent < 100 ? Figures.decimal(percent, 2) : "" + percent / 100) + "×");
    }

    private void setPlaying(boolean value) {
        playing = value;
        lastFrameAt = Performance.now();
        Texts.put("replay-play", playing ? "site.pause" : "site.play");
        if (playing) {
            loop.request();
        }
    }

    private void frame() {
        if (length < 0) {
            return;
        }
        if (playing) {
            double now = Performance.now();
            position = Math.min(length, position + (now - lastFrameAt) * SPEED_PERCENTS[speed] / 100);
            lastFrameAt = now;
            if (position < length) {
                loop.request();
            } else {
                setPlaying(false);
            }
        }
        show();
    }

    private void show() {
        int millis = (int) position;
        seek.setValue("" + millis);
        seek.setAttribute("aria-valuetext", Figures.clock(millis, 0));
        screen.accept(millis);
    }
}
