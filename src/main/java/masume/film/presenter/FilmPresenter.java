package masume.film.presenter;

import masume.core.TextInput;
import masume.film.Film;
import masume.page.Environment;
import masume.page.Playable;

/** Decides when the film runs. The viewer's wish is kept apart from the reasons for which it must wait. */
public final class FilmPresenter implements Playable {
    private final Environment page;
    private final Programme programme;
    private final Film film;
    private final FilmView view;
    private final AddressBar addressBar;
    private final Projector projector;
    private boolean wanted;
    private boolean away;
    private boolean held;

    public FilmPresenter(Environment page, Programme programme, FilmView view) {
        this.page = page;
        this.programme = programme;
        film = programme.film();
        this.view = view;
        addressBar = new AddressBar(page, programme, this::onTypedHash);
        projector = new Projector(
                page.clock(), film, this::show, () -> page.embeddingPage().ended());
        wanted = !view.prefersStillness();
        away = page.visibility().isHidden();
    }

    public void open() {
        page.visibility().onHidden(() -> setAway(true));
        page.visibility().onShown(() -> setAway(false));
        if (!page.embeddingPage().exists()) {
            // A click in the address bar arrives as a blur, and the viewer must find a clean link there.
            page.visibility().onFocusChange(focused -> setAway(!focused));
            page.visibility().onLeaving(() -> setAway(true));
        }
        projector.seek(startTime());
        update();
        page.embeddingPage().started();
    }

    @Override
    public int length() {
        return film.millis();
    }

    @Override
    public int position() {
        return projector.position();
    }

    @Override
    public void toggle() {
        wanted = !wanted;
        away = false;

        update();
    }

    /** The end is the last frame, and not yet the next loop's first. */
    @Override
    public void seek(int millis) {
        away = false;
        projector.seek(Math.min(millis, film.millis() - 1));
        update();
    }

    @Override
    public void step(int direction) {
        wanted = false;
        seek(film.beside(position(), direction).start());
    }

    @Override
    public void setHeld(boolean isHeld) {
        held = isHeld;
        update();
    }

    public void copyLink() {
        page.sharing().copy(page.address().page() + programme.fragment());
    }

    /** A link has been clicked, and no frame must be left behind in the history. */
    public void onLink() {
        addressBar.clear();
    }

    private int startTime() {
        String text = page.parameters().text("t");
        int millis = text == null ? 0 : TextInput.thousandths(text);
        if (millis < 0 || millis > film.millis()) {
            page.parameters().complain("film.bad-time", "t", 0, film.millis() / 1000);
            return 0;
        }
        return millis;
    }

    private void setAway(boolean isAway) {
        away = isAway;
        update();
        if (away) {
            addressBar.clear();
        }
    }

    private void onTypedHash() {
        wanted = false;
        update();
    }

    private void update() {
        boolean running = wanted && !away && !held;
        view.showPlaying(running, wanted);
        projector.setPlaying(running);
    }

    private void show(Film.Still still) {
        view.show(still, programme.isVisitors() ? Caption.asWritten(still) : Subtitles.of(still));
        if (!away) {
            addressBar.write(still.text());
        }
    }
}
