package masume.film.presenter;

import masume.page.Environment;
import masume.page.replay.Playable;

/** Decides when a film runs. The viewer's wish is kept apart from the reasons for which it must wait. */
public final class Screening implements Playable {
    private final FilmView view;
    private final Projector projector;
    private boolean wanted;
    private boolean away;
    private boolean held;

    Screening(Environment page, FilmView view, Projector projector) {
        this.view = view;
        this.projector = projector;
        wanted = !page.visibility().prefersStillness();
        away = page.visibility().isHidden();
    }

    boolean isWanted() {
        return wanted;
    }

    boolean isAway() {
        return away;
    }

    void setAway(boolean isAway) {
        away = isAway;
        update();
    }

    void pause() {
        wanted = false;
        update();
    }

    /** Unlike {@link #seek}, this is no sign that the viewer is here. */
    void startAt(int millis) {
        projector.seek(millis);
        update();
    }

    @Override
    public int length() {
        return projector.film().millis();
    }

    @Override
    public int position() {
        return projector.position();
    }

    @Override
    public void toggle() {
        wanted = !wanted;
        setAway(false);
    }

    /** The end is the last frame, and not yet the next loop's first. */
    @Override
    public void seek(int millis) {
        away = false;
        startAt(Math.min(millis, length() - 1));
    }

    @Override
    public void step(int direction) {
        wanted = false;
        seek(projector.film().beside(position(), direction).start());
    }

    @Override
    public void setHeld(boolean isHeld) {
        held = isHeld;
        update();
    }

    private void update() {
        boolean running = wanted && !away && !held;
        view.showPlaying(running, wanted);
        projector.setPlaying(running);
    }
}
