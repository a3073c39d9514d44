package masume.page.replay;

import java.util.function.IntConsumer;
import masume.page.Environment;
import masume.page.time.Clock;
import masume.page.time.FrameLoop;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** Play, pause, seek and speed. It says which moment of a replay to show, and leaves the replay when it has run out. */
public final class ReplayPlayer implements Playable {
    private static final int[] SPEED_PERCENTS = {25, 50, 100, 200, 400, 800};
    private static final int USUAL_SPEED = 2;
    private static final int FRAME_MILLIS = 17;

    /** For how long the last moment stays in sight before the result covers it. */
    private static final int LINGER_MILLIS = 700;

    public interface View {
        void open(int lengthMillis);

        void close();

        void showPosition(int millis);

        void showPlaying(boolean playing);

        void showSpeed(int percent);
    }

    private final Clock clock;
    private final FrameLoop loop;
    private final Timer lingering;
    private final View view;
    private final Runnable onLeave;
    private @Nullable IntConsumer screen;
    private int length;
    private int speed;
    private double position;
    private double lastFrameAt;
    private boolean playing;
    private boolean held;

    /** The callback closes the player, and shows the result. */
    public ReplayPlayer(Environment page, View view, Runnable onLeave) {
        this.clock = page.clock();
        this.view = view;
        this.onLeave = onLeave;
        loop = new FrameLoop(clock, this::frame);
        lingering = new Timer(clock);
        page.visibility().onHidden(this::pause);
    }

    public boolean isOpen() {
        return screen != null;
    }

    public void open(int millis, IntConsumer showMoment) {
        screen = showMoment;
        length = millis;
        position = 0;
        held = false;
        view.open(millis);
        setSpeed(USUAL_SPEED);
        setPlaying(true);
        show(showMoment);
    }

    public void close() {
        screen = null;
        playing = false;
        lingering.cancel();
        view.close();
    }

    public void pause() {
        setPlaying(false);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public int position() {
        return (int) position;
    }

    @Override
    public void toggle() {
        position = position >= length && !playing ? 0 : position;
        setPlaying(!playing);
    }

    @Override
    public void seek(int millis) {
        position = millis;
        restart();
    }

    @Override
    public void step(int direction) {
        position = Math.max(0, Math.min(length, position + direction * FRAME_MILLIS));
        setPlaying(false);
    }

    @Override
    public void setHeld(boolean isHeld) {
        held = isHeld;
        restart();
    }

    @Override
    public void changeSpeed(int direction) {
        setSpeed(Math.max(0, Math.min(SPEED_PERCENTS.length - 1, speed + direction)));
    }

    /** After the fastest comes the slowest. */
    public void nextSpeed() {
        setSpeed((speed + 1) % SPEED_PERCENTS.length);
    }

    @Override
    public void leave() {
        if (isOpen()) {
            onLeave.run();
        }
    }

    private void setSpeed(int index) {
        speed = index;
        view.showSpeed(SPEED_PERCENTS[index]);
    }

    private void setPlaying(boolean value) {
        playing = value;
        view.showPlaying(playing);
        restart();
    }

    private void restart() {
        lastFrameAt = clock.now();
        lingering.cancel();
        loop.request();
    }

    private void frame() {
        IntConsumer showMoment = screen;
        if (showMoment == null) {
            return;
        }
        if (playing && !held) {
            double elapsed = clock.now() - lastFrameAt;
            position = Math.min(length, position + elapsed * SPEED_PERCENTS[speed] / 100);
            lastFrameAt += elapsed;
            if (position < length) {
                loop.request();
            } else {
                lingering.after(LINGER_MILLIS, this::leave);
            }
        }
        show(showMoment);
    }

    private void show(IntConsumer showMoment) {
        view.showPosition(position());
        showMoment.accept(position());
    }
}
