package masume.film.presenter;

import masume.core.TextInput;
import masume.film.Film;
import masume.page.Environment;
import masume.page.works.HostedWork;
import org.jspecify.annotations.Nullable;

/** Shows a film in the address bar, for as long as the viewer is here and leaves the address alone. */
public final class FilmPresenter {
    private final Environment page;
    private final Programme programme;
    private final @Nullable HostedWork hosted;
    private final Film film;
    private final FilmView view;
    private final AddressBar addressBar;
    private final Screening screening;

    public FilmPresenter(Environment page, Programme programme, FilmView view) {
        this.page = page;
        this.programme = programme;
        film = programme.film();
        hosted = HostedWork.in(page, programme.fragment());
        this.view = view;
        addressBar = new AddressBar(page, programme, this::onTypedHash);
        var projector = new Projector(
                page.clock(), film, this::show, () -> page.embeddingPage().ended());
        screening = new Screening(page, view, projector);
    }

    public void open() {
        page.visibility().onHidden(() -> setAway(true));
        page.visibility().onShown(() -> setAway(false));
        if (!page.embeddingPage().exists()) {
            // A click in the address bar arrives as a blur, and the viewer must find a clean link there.
            page.visibility().onFocusChange(focused -> setAway(!focused));
            page.visibility().onLeaving(() -> setAway(true));
        }
        if (hosted != null) {
            hosted.markSolved();
        }
        screening.startAt(startTime());
        page.embeddingPage().started();
    }

    public Screening screening() {
        return screening;
    }

    /** Its link names one of the host's works, and so what comes next. */
    public boolean hasNext() {
        return hosted != null;
    }

    /** Anyone can write a link that names a work. So the film counts as the host's only if their pages led here, or lie on this machine. */
    public boolean isHosts() {
        String works = page.address().resolve("../" + HostedWork.FOLDER);
        return hosted != null && (page.address().referrer().startsWith(works) || works.startsWith("file:"));
    }

    public void goOn() {
        if (hosted != null) {
            addressBar.clear();
            hosted.goOn();
        }
    }

    public void copyLink() {
        page.sharing().copy(hosted == null ? page.address().page() + programme.fragment() : hosted.link());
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
        screening.setAway(isAway);
        if (isAway) {
            addressBar.clear();
        }
    }

    private void onTypedHash() {
        screening.pause();
    }

    private void show(Film.Still still) {
        view.show(still, programme.isVisitors() ? Caption.asWritten(still) : Subtitles.of(still));
        if (!screening.isAway()) {
            addressBar.write(still.text());
        }
    }
}
