package masume.film.presenter;

import java.util.function.Consumer;
import masume.film.Film;
import masume.page.time.Clock;
import masume.page.time.Timer;

/** A chain of timers, each aimed at the next frame's due time, so that lateness never adds up. */
final class Projector {
    private final Consumer<Film.Still> screen;
    private final Runnable onLoop;
    private final Clock clock;
    private final Timer timer;
    private Film film;
    private boolean playing;
    private int position;
    private double loopStartedAt;

    Projector(Clock clock, Film film, Consumer<Film.Still> screen, Runnable onLoop) {
        this.clock = clock;
        this.timer = new Timer(clock);
        this.film = film;
        this.screen = screen;
        this.onLoop = onLoop;
    }

    Film film() {
        return film;
    }

    /** It stops until it is told where to go on. */
    void load(Film next) {
        pause();
        film = next;
    }

    int position() {
        return position;
    }

    void setPlaying(boolean wanted) {
        if (wanted) {
            play();
        } else {
            pause();
        }
    }

    void play() {
        if (!playing) {
            playing = true;
            seek(position);
        }
    }

    void pause() {
        playing = false;
        timer.cancel();
    }

    void seek(int millis) {
        position = millis % film.millis();
        loopStartedAt = clock.now() - position;
        project();
    }

    private void tick() {
        position = (int) (clock.now() - loopStartedAt);
        if (position >= film.millis()) {
            loopStartedAt += position - position % film.millis();
            position %= film.millis();
            onLoop.run();
        }
        project();
    }

    private void project() {
        Film.Still still = film.at(position);
        screen.accept(still);
        if (playing) {
            timer.after((int) (loopStartedAt + still.end() - clock.now()) + 1, this::tick);
        }
    }
}
