package masume.page;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Play, pause, seek and speed. It says which moment of a replay to show. */
public final class ReplayPlayer {
    private static final int[] SPEED_PERCENTS = {100, 200, 400, 800, 25, 50};

    public interface View {
        void open(int lengthMillis);

        void close();

        void showPosition(int millis);

        void showPlaying(boolean playing);

        void showSpeed(int percent);
    }

    private final Clock clock;
    private final FrameLoop loop;
    private final View view;
    private @Nullable IntConsumer screen;
    private int length;
    private int speed;
    private double position;
    private double lastFrameAt;
    private boolean playing;

    public ReplayPlayer(Environment page, View view) {
        this.clock = page.clock();
        this.view = view;
        loop = new FrameLoop(clock, this::frame);
        page.visibility().onHidden(() -> setPlaying(false));
    }

    public boolean isOpen() {
        return screen != null;
    }

    public void open(int millis, IntConsumer showMoment) {
        screen = showMoment;
        length = millis;
        position = 0;
        view.open(millis);
        setSpeed(0);
        setPlaying(true);
        show(showMoment);
    }

    public void close() {
        screen = null;
        playing = false;
        view.close();
    }

    public void toggle() {
        position = position >= length ? 0 : position;
        setPlaying(!playing);
    }

    public void seek(int millis) {
        position = millis;
        lastFrameAt = clock.now();
        loop.request();
    }

    public void nextSpeed() {
        setSpeed((speed + 1) % SPEED_PERCENTS.length);
    }

    private void setSpeed(int index) {
        speed = index;
        view.showSpeed(SPEED_PERCENTS[index]);
    }

    private void setPlaying(boolean value) {
        playing = value;
        lastFrameAt = clock.now();
        view.showPlaying(playing);
        if (playing) {
            loop.request();
        }
    }

    private void frame() {
        IntConsumer showMoment = screen;
        if (showMoment == null) {
            return;
        }
        if (playing) {
            double elapsed = clock.now() - lastFrameAt;
            position = Math.min(length, position + elapsed * SPEED_PERCENTS[speed] / 100);
            lastFrameAt += elapsed;
            if (position < length) {
                loop.request();
            } else {
                setPlaying(false);
            }
        }
        show(showMoment);
    }

    private void show(IntConsumer showMoment) {
        view.showPosition((int) position);
        showMoment.accept((int) position);
    }
}
