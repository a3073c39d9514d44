package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.mines.Level;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewcomerTest {
    private final FakeBrowser browser = new FakeBrowser();

    private static boolean dealsNoGuess(MinesTab tab) {
        return tab.play(1).presenter.rounds().current().round().isNoGuess();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aNewVisitorsBoardsNeedNoGuessOnLaterVisitsToo(Level level) {
        MinesTab tab = new MinesTab(browser, "mines/").start(level);
        assertThat(tab.noGuess).isTrue();
        assertThat(dealsNoGuess(tab)).isTrue();
        assertThat(dealsNoGuess(tab.win().reload())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"?seed=1", "?level=expert&seed=1", "?width=10&height=10&mines=12", "?noguess=0"})
    void seedsCustomSizesAndLinksDealClassicBoards(String query) {
        MinesTab tab = new MinesTab(browser, "mines/" + query);
        assertThat(tab.noGuess).isFalse();
        assertThat(dealsNoGuess(tab)).isFalse();
        assertThat(dealsNoGuess(new MinesTab(browser, "mines/"))).isTrue();
    }

    @Test
    void theSwitchFollowsTheSizeUntilItIsUsed() {
        MinesTab tab = new MinesTab(browser, "mines/").press(page -> page.chooseCustom("10", "10", "12"));
        assertThat(tab.noGuess).isFalse();
        assertThat(dealsNoGuess(tab.press(page -> page.chooseNoGuess(true)))).isTrue();
        assertThat(tab.noGuess).isTrue();
    }

    @Test
    void theSwitchGivesClassicBoardsForGood() {
        MinesTab tab = new MinesTab(browser, "mines/").press(page -> page.chooseNoGuess(false));
        assertThat(tab.noGuess).isFalse();
        assertThat(dealsNoGuess(tab.reload())).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"masume.mines.game", "masume.mines.results"})
    void whoeverHasPlayedBeforeKeepsClassicBoards(String onlyKey) {
        new MinesTab(browser, "mines/").win();
        browser.storage.keySet().retainAll(List.of(onlyKey));
        assertThat(dealsNoGuess(new MinesTab(browser, "mines/"))).isFalse();
    }

    @Test
    void aVisitWithoutAGameStoresNothing() {
        new MinesTab(browser, "mines/").close();
        assertThat(browser.storage).isEmpty();
    }
}
