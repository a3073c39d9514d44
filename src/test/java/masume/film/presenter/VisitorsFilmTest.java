package masume.film.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import masume.film.Film;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import org.junit.jupiter.api.Test;

class VisitorsFilmTest {
    private static final String LINK = "film/#script=title%3A+Two%20steps%0Aa%0Ab";

    private final FakeBrowser browser = new FakeBrowser();

    private final class FilmTab extends FakePage implements FilmView, TabMemory {
        final Programme programme;
        final FilmPresenter presenter;
        String memory;

        FilmTab(String path, String recalled) {
            super(VisitorsFilmTest.this.browser, path);
            memory = recalled;
            programme = Programme.of(environment, this);
            presenter = new FilmPresenter(environment, programme, this);
            act(presenter::open);
            browser.pass(130);
        }

        /** The address is taken as it stands, before the page hears that it is leaving. */
        FilmTab reload() {
            String path = url();
            close();
            return new FilmTab(path, memory);
        }

        boolean asksForReload() {
            return address.loaded != null;
        }

        @Override
        public String recall() {
            return memory;
        }

        @Override
        public void keep(String text) {
            memory = text;
        }

        @Override
        public void show(Film.Still still, Caption caption) {}

        @Override
        public void showPlaying(boolean running, boolean wanted) {}
    }

    @Test
    void itPlaysOverItsOwnLinkAndStillSurvivesAReloadAndIsCopiedWhole() {
        var tab = new FilmTab(LINK, "");
        assertThat(tab.url()).isEqualTo("film/#b");

        tab = tab.reload().reload();
        tab.act(tab.presenter::copyLink);

        assertThat(tab.programme.title()).isEqualTo("Two steps");
        assertThat(tab.programme.isVisitors()).isTrue();
        assertThat(tab.copiedLink()).isEqualTo(LINK);
    }

    @Test
    void whoeverTurnsAwayFindsTheLinkInTheBar() {
        var tab = new FilmTab(LINK, "");

        tab.hide();

        assertThat(tab.url()).isEqualTo(LINK);
        assertThat(tab.asksForReload()).isFalse();
    }

    @Test
    void anotherLinkInTheSameTabIsLoadedAndNotPlayedOver() {
        var tab = new FilmTab(LINK, "");

        tab.goToFragment("#script=c");
        browser.pass(1000);

        assertThat(tab.asksForReload()).isTrue();
        assertThat(tab.url()).isEqualTo("film/#script=c");
    }

    @Test
    void embedsOnOnePageNeitherUseNorChangeTheTabsMemory() {
        var tab = new FilmTab("film/?embed=1", "#script=c");

        assertThat(tab.programme.isVisitors()).isFalse();
        assertThat(tab.memory).isEqualTo("#script=c");
    }

    @Test
    void anAddressThatWasCopiedInMidFilmSaysThatItIsOneFrame() {
        assertThat(new FilmTab("film/#%F0%9F%90%9F", "").notices.text()).contains("only one frame");
        assertThat(new FilmTab("film/#" + new Film().still(100).text(), "").notices.all())
                .isEmpty();
        assertThat(new FilmTab("film/#comments", "").notices.all()).isEmpty();
    }

    @Test
    void aBadScriptNamesItsLineAndLeadsToTheStudio() {
        var tab = new FilmTab("film/#script=a%0Ab%20c", "");
        assertThat(tab.notices.text()).contains("Line 2: “b c” has a space");

        tab.takeOffer();

        assertThat(tab.visited()).isEqualTo("studio/index.html#script=a%0Ab%20c");
    }
}
