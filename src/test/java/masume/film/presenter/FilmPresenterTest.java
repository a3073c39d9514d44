package masume.film.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import masume.film.Film;
import masume.film.Scene;
import masume.page.FakeAddress;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.replay.PlayerKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilmPresenterTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final Film film = new Film();
    private boolean reducedMotion;

    private final class FilmTab extends FakePage implements FilmView {
        final FilmPresenter presenter;
        Film.Still still;
        Caption caption;
        boolean running;

        FilmTab(String query) {
            super(FilmPresenterTest.this.browser, "film/" + query);
            calm = reducedMotion;
            presenter = new FilmPresenter(environment, new Programme(film, "", ""), this);
            act(presenter::open);
        }

        FakeAddress bar() {
            return address;
        }

        @Override
        public void show(Film.Still shown, Caption words) {
            still = shown;
            caption = words;
        }

        @Override
        public void showPlaying(boolean now, boolean wanted) {
            running = now;
        }
    }

    @Test
    void everyFrameReachesTheHashAtItsTimeAndTheFilmLoops() {
        var tab = new FilmTab("#left-over");
        for (int number = 0; number < film.frameCount(); number++) {
            Film.Still due = film.still(number);
            browser.pass(2);
            assertThat(tab.bar().fragment()).as("frame " + number).isEqualTo("#" + due.text());
            browser.pass(due.end() - due.start() - 2);
        }

        browser.pass(2);

        assertThat(tab.still.number()).isZero();
        assertThat(tab.toldEmbeddingPage).containsExactly("start", "end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"?history=keep", "?embed=1"})
    void theHistoryCanBeLeftAlone(String query) {
        var tab = new FilmTab(query);
        browser.pass(10_000);

        assertThat(tab.bar().historyEntries).isOne();
    }

    @Test
    void turningAwayClearsTheHashAndComingBackResumesUnlessTheViewerPaused() {
        var tab = new FilmTab("?t=5");
        tab.hide();
        assertThat(tab.url()).isEqualTo("film/?t=5");
        tab.turnTo();
        assertThat(tab.running).isTrue();

        tab.act(tab.presenter.screening()::toggle);
        tab.hide();
        tab.turnTo();

        assertThat(tab.running).isFalse();
    }

    @Test
    void aHashThatIsNotItsOwnPausesIt() {
        var tab = new FilmTab("");

        tab.goToFragment("#typed");

        assertThat(tab.running).isFalse();
        browser.pass(5000);
        assertThat(tab.url()).endsWith("#typed");
        assertThat(tab.bar().loaded).isNull();
    }

    @Test
    void underReducedMotionItWaitsAndFastScrubbingStaysUnderTheCap() {
        reducedMotion = true;
        var tab = new FilmTab("");
        for (int number = 0; number < film.frameCount(); number++) {
            tab.presenter.screening().seek(film.still(number).start());
            browser.pass(10);
        }
        browser.pass(1000);

        assertThat(tab.bar().historyEntries).isLessThan(150);
        assertThat(tab.bar().fragment()).isEqualTo("#1マスになった▍");
    }

    @Test
    void itOutlivesABrowserThatRefusesNavigations() {
        var tab = new FilmTab("");
        tab.bar().refusesFragments = true;

        browser.pass(4010);

        assertThat(tab.still.number()).isEqualTo(20);
    }

    @Test
    void aBadTimeIsNamed() {
        assertThat(new FilmTab("?t=-3").notices.text()).contains("t=-3", "0 to 107");
    }

    @Test
    void aHeldScrubberHoldsTheFilm() {
        var tab = new FilmTab("");
        tab.presenter.screening().setHeld(true);
        tab.presenter.screening().seek(4000);
        browser.pass(3000);
        assertThat(tab.still.number()).isEqualTo(20);
        tab.presenter.screening().setHeld(false);
        assertThat(tab.running).isTrue();
    }

    @Test
    void aStepPausesAndTheEndIsTheLastFrame() {
        var tab = new FilmTab("");
        PlayerKeys.press("end", false, tab.presenter.screening());
        PlayerKeys.press(",", false, tab.presenter.screening());
        browser.pass(1000);
        assertThat(tab.still.number()).isEqualTo(854);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneBackLeadsToThePageBeforeWhileTheBrowserHasIt(boolean counted) {
        var tab = new FilmTab("");
        tab.bar().countsEntries = counted;
        tab.bar().earlierPages = 1;
        browser.pass(12_000);
        tab.act(() -> tab.bar().back(1));
        browser.pass(5000);
        assertThat(tab.bar().wentToEarlierPage).isTrue();
        assertThat(tab.bar().loaded).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "https://blog.example/, https://blog.example/",
        "'', https://site.example/masume/index.html",
        "https://site.example/masume/film/?t=3, https://site.example/masume/index.html"
    })
    void otherwiseItLeadsToTheReferrerOrTheFrontPage(String referrer, String reached) {
        var tab = new FilmTab("");
        tab.bar().referrer = referrer;
        browser.pass(12_000);
        tab.act(tab.presenter.screening()::toggle);
        tab.hide();
        tab.act(() -> tab.bar().back(1));
        browser.pass(1000);
        assertThat(tab.bar().loaded).isEqualTo(reached);
    }

    @Test
    void noCaptionRunsAheadOfItsScene() {
        var tab = new FilmTab("");
        for (int number = 0; number < film.frameCount(); number++) {
            tab.presenter.screening().seek(film.still(number).start());
            Scene scene = tab.still.scene();
            boolean first = number == 0 || film.still(number - 1).scene().number() != scene.number();
            if (first || (scene.isCard() && !tab.still.text().startsWith(scene.title()))) {
                assertThat(tab.caption.title().length()).as("frame " + number).isLessThan(2);
                assertThat(tab.words(tab.caption.subtitle()))
                        .as("frame " + number)
                        .matches(scene.isCard() ? "" : "[IVX]+\\.");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"11, 📫, VII. It has come", "15, 👵, IX. Was not a letter", "7, 🌀, IV. Stopped on the mountain"})
    void aSceneIsNamedOnlyAfterItsPointHasBeenSeen(int scene, String point, String subtitle) {
        var tab = new FilmTab("");
        var seen = new StringBuilder();
        for (int millis = 0; !tab.words(tab.caption.subtitle()).equals(subtitle); millis += 50) {
            assertThat(millis).as(subtitle).isLessThan(film.millis());
            seen.append(tab.still.scene().number() == scene ? tab.still.text() : "");
            browser.pass(50);
        }
        assertThat(seen).contains(point);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theTrailerLeavesTheAddressAloneAndRunsOnlyWhileWantedAndSeen(boolean still) {
        var frames = new ArrayList<Film.Still>();
        var tab = new FakePage(browser, "home/") {
            {
                calm = still;
                Trailer.play(environment, frames::add);
            }
        };
        browser.pass(1000);
        assertThat(frames.size() > 5).isEqualTo(!still);
        assertThat(tab.url()).isEqualTo("home/");

        tab.hide();
        frames.clear();
        browser.pass(1000);
        assertThat(frames).isEmpty();
    }
}
