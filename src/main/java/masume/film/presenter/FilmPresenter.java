package masume.film.presenter;

import masume.core.TextInput;
import masume.film.Film;
import masume.page.Environment;

/** Decides when the film runs. The viewer's wish is kept apart from the reasons for which it must wait. */
public final class FilmPresenter {
    private final Environment page;
    private final Film film;
    private final FilmView view;
    private final AddressBar addressBar;
    private final Projector projector;
    private boolean wanted;
    private boolean away;

    public FilmPresenter(Environment page, Film film, FilmView view) {
        this.page = page;
        this.film = film;
        this.view = view;
        addressBar = new AddressBar(page, this::onForeignHash);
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

    public void toggle() {
        wanted = !wanted;
        away = false;
        view.offerWayOut(false);
        update();
    }

    public void scrub(int frame) {
        away = false;
        projector.seek(film.still(frame).start());
        update();
    }

    public void copyLink() {
        page.sharing().copy(page.address().page());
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

    private void onForeignHash() {
        wanted = false;
        update();
        view.offerWayOut(true);
    }

    private void update() {
        boolean running = wanted && !away;
        view.showPlaying(running, wanted);
        if (running) {
            projector.play();
        } else {
            projector.pause();
        }
    }

    private void show(Film.Still still) {
        view.show(still);
        if (!away) {
            addressBar.write(still.text());
        }
    }
}
