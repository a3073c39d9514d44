package masume.film.web;

import masume.browser.Clipboard;
import masume.browser.Dom;
import masume.browser.Host;
import masume.browser.Keys;
import masume.browser.Page;
import masume.browser.Presence;
import masume.core.TextInput;
import masume.film.Film;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Decides when the film runs. The viewer's wish is kept apart from the reasons for which it must wait. */
public final class FilmPage {
    private final Film film = new Film();
    private final AddressBar addressBar = new AddressBar(this::onForeignHash);
    private final Projector projector = new Projector(film, this::show, Host::ended);
    private final FilmView view = new FilmView(film, this::scrub);
    private boolean wanted = !Page.prefersReducedMotion();
    private boolean away = Presence.isHidden();

    public static void main(String[] args) {
        Page.start(() -> new FilmPage().open());
    }

    private void open() {
        Dom.onClick("play", () -> want(!wanted));
        Dom.onClick("copy-link", () -> Clipboard.copy(Page.address()));
        Dom.on(Window.current(), "keydown", (KeyboardEvent event) -> {
            if (Keys.isForGame(event) && event.getKey().equals(" ") && !Keys.isOnControl(event)) {
                event.preventDefault();
                want(!wanted);
            }
        });
        Presence.onHidden(() -> setAway(true));
        Presence.onShown(() -> setAway(false));
        if (!Host.isFramed()) {
            // A click in the address bar arrives as a blur, and the viewer must find a clean link there.
            Presence.onBlur(() -> setAway(true));
            Dom.on(Window.current(), "focus", event -> setAway(false));
            // The next page may be slow to come, and no frame must be written meanwhile.
            Dom.on(Window.current(), "beforeunload", event -> setAway(true));
        }
        projector.seek(startTime());
        update();
        Host.started();
    }

    private int startTime() {
        String text = Page.parameters().text("t");
        int millis = text == null ? 0 : TextInput.thousandths(text);
        if (millis < 0 || millis > film.millis()) {
            Page.parameters().complain("film.bad-time", "t", 0, film.millis() / 1000);
            return 0;
        }
        return millis;
    }

    private void want(boolean playing) {
        wanted = playing;
        away = false;
        view.offerWayOut(false);
        update();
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

    private void scrub(int frame) {
        away = false;
        projector.seek(film.still(frame).start());
        update();
    }

    private void update() {
        boolean running = wanted && !away;
        Page.setState(running ? "playing" : "paused");
        view.showWanted(wanted);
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
