package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.mines.Standing;
import masume.mines.presenter.table.Gesture;
import masume.page.FakeBrowser;
import masume.testing.Fixtures;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;

class RegularsTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final MinesTab tab = new MinesTab(browser, "mines/?noguess=0");

    private void bind(Gesture gesture, String key) {
        tab.press(page -> page.pointer().bind(gesture, key));
    }

    @Test
    void keysUnderThePointerAreRememberedAndEachHasOneMeaning() {
        assertThat(tab.presenter.pointer().gestureOf(" ")).isNull();
        bind(Gesture.OPEN, " ");
        bind(Gesture.FLAG, "x");
        assertThat(tab.pointerKeys).containsExactly("Space", "X");

        bind(Gesture.FLAG, " ");
        MinesTab later = tab.reload();
        assertThat(later.pointerKeys).containsExactly("", "Space");
        assertThat(later.presenter.pointer().gestureOf(" ")).isEqualTo(Gesture.FLAG);
    }

    @Test
    void aKeyThatThePageNeedsIsRefusedAndDeleteUnbinds() {
        bind(Gesture.OPEN, "z");
        bind(Gesture.OPEN, "enter");
        assertThat(tab.notices.text()).contains("Use a letter");
        assertThat(tab.pointerKeys).containsExactly("Z", "");

        bind(Gesture.OPEN, "delete");
        assertThat(tab.pointerKeys).containsExactly("", "");
    }

    @Test
    void theKeyThatOpensDoesSoInFlagModeToo() {
        MinesTab game = new MinesTab(browser, "mines/" + Pages.board(".*../..../...*")).click(0, 2);
        game.flagMode = true;
        int corner = game.game.field().grid().cell(0, 0);
        assertThat(game.gesture(Gesture.OPEN, corner).game.field().isOpen(corner))
                .isTrue();
    }

    @Test
    void aLongPressTakesHalfASecondUntilAnotherTimeIsChosen() {
        assertThat(tab.presenter.pointer().longPressMillis()).isEqualTo(500);
        tab.choose("mines.long-press", "200");
        assertThat(tab.reload().presenter.pointer().longPressMillis()).isEqualTo(200);
    }

    /** One flag, put and taken back, is enough to count as flagged. */
    private String winAfter(int millis, boolean flags) {
        tab.press(MinesPresenter::newGame).play(1);
        if (flags) {
            int cell = IntStream.of(tab.game.field().grid().cells())
                    .filter(tab.game.field()::canOpen)
                    .findFirst()
                    .orElseThrow();
            tab.gesture(Gesture.FLAG, cell).gesture(Gesture.FLAG, cell);
        }
        browser.pass(millis);
        return tab.win().verdict;
    }

    @Test
    void winsWithoutFlagsHaveRecordsOfTheirOwnOnceAskedForEvenEarlierOnes() {
        winAfter(10_000, true);
        assertThat(winAfter(60_000, false)).isEmpty();
        assertThat(tab.records().boards().get(0).usualWithoutFlags().games()).isZero();

        tab.choose("mines.flagless-records", "on");
        assertThat(winAfter(90_000, false)).isEmpty();
        assertThat(winAfter(30_000, true)).isEmpty();
        assertThat(winAfter(40_000, false)).isEqualTo("A new best time without flags!");
        tab.press(MinesPresenter::newGame).lose();
        assertThat(tab.records().boards().get(0).usualWithoutFlags().games()).isEqualTo(3);
    }

    @Test
    void whatWasFirstStoredIsRead() {
        browser.storage.putAll(Fixtures.entries("first-games-1.tsv"));
        MinesTab later = new MinesTab(browser, "mines/");

        assertThat(later.noGuess).isTrue();
        assertThat(later.tutorial.step()).isOne();
        assertThat(later.pointerKeys).containsExactly("Space", "X");
        assertThat(later.presenter.pointer().longPressMillis()).isEqualTo(200);
        assertThat(later.records().boards().get(0).noGuessWithoutFlags().wins())
                .map(Standing::millisOf)
                .containsExactly(12_000);
    }
}
