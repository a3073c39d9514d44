package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.mines.State;
import masume.mines.presenter.table.Excerpt;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.page.FakeBrowser;
import masume.page.Tone;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;

/** What the page says and plays around a game. */
class MinesHelpTest {
    private static final String FORCED = ".*/..";

    private final FakeBrowser browser = new FakeBrowser();

    private MinesTab open(String query) {
        return new MinesTab(browser, "mines/" + query);
    }

    @Test
    void theInteriorHasOneFigure() {
        MinesTab tab = open(Pages.board(".*.../...../....*"))
                .click(0, 0)
                .press(page -> page.rounds().toggleOdds());

        assertThat(tab.odds.values()).containsExactlyInAnyOrder(33, 33, 33, 9);
        assertThat(tab.advice).endsWith("9%.");
    }

    @Test
    void theExcerptShowsTheSafeCellAsItWasBeforeTheLoss() {
        for (int seed = 0; seed < 40; seed++) {
            MinesTab tab =
                    open("?level=intermediate&noguess=1&seed=" + seed).play(1).lose();
            Excerpt excerpt = tab.excerpt;

            assertThat(excerpt.cells()).hasSize(25).contains(excerpt.middle());
            assertThat(IntStream.of(excerpt.cells()))
                    .allMatch(tab.game.field().grid()::contains)
                    .noneMatch(cell -> excerpt.before().cell(cell).mine());
            assertThat(excerpt.look(excerpt.middle())).isEqualTo(TableView.Highlight.SAFE);
            assertThat(excerpt.look(excerpt.fatal())).isEqualTo(TableView.Highlight.MINE);
            assertThat(tab.offersNoGuess).isFalse();
        }
    }

    @Test
    void aBlindClickFarFromAnyNumberHasNoExcerpt() {
        MinesTab tab = open(Pages.board(".*......./........*")).click(0, 0).click(8, 1);

        assertThat(tab.excerpt.cells()).isEmpty();
    }

    @Test
    void aForcedGuessOffersNoGuessBoards() {
        MinesTab tab = open(Pages.board(FORCED)).click(0, 0);
        assertThat(tab.offersNoGuess).isFalse();
        assertThat(tab.press(page -> page.rounds().hint()).offersNoGuess).isTrue();
        assertThat(tab.click(1, 0).offersNoGuess).isTrue();
        assertThat(tab.excerpt.cells()).hasSize(4);

        tab.press(MinesPresenter::switchToNoGuess);

        assertThat(tab.game.state()).isEqualTo(State.INIT);
        assertThat(tab.setting("mines.no-guess")).isEqualTo("on");
        assertThat(open(Pages.board(FORCED)).click(0, 0).click(1, 0).offersNoGuess)
                .isFalse();
    }

    @Test
    void takingTheOfferInMidGameDealsAnewAndLeavesTheGameWaiting() {
        MinesTab tab = open("?level=expert").play(1);
        String board = tab.board();

        tab.press(MinesPresenter::switchToNoGuess);

        assertThat(tab.game.state()).isEqualTo(State.INIT);
        assertThat(tab.notices.text()).doesNotContain("next game");
        assertThat(tab.goBack().board()).isEqualTo(board);
    }

    @Test
    void soundsAreOffUntilChosenAndAnOpeningRises() {
        assertThat(open("?noguess=1").play(3).tones).isEmpty();

        MinesTab tab = open(Pages.board("....../....../....../....**/....*."));
        tab.choose("mines.sound", "on");
        assertThat(tab.click(0, 0).tones)
                .extracting(Tone::note)
                .hasSizeGreaterThan(1)
                .isSorted();
    }

    @Test
    void theSkinFollowsTheThemeUntilOneIsChosenAndAgainAfterTheSitesSwitch() {
        assertThat(open("").theme).isNull();
        MinesTab tab = open("?skin=night");
        assertThat(tab.theme).isEqualTo("dark");

        assertThat(tab.press(page -> page.style().followTheme()).theme).isNull();
        assertThat(tab.url()).isEqualTo("mines/");
    }

    @Test
    void aResultIsSharedAsALineAndItsLink() {
        assertThat(open("?width=2&height=1&mines=1")
                        .click(0, 0)
                        .press(page -> page.sharing().shareReplay())
                        .copied)
                .matches("Minesweeper, 2×1 · 1 ✅ 0.00 s, .* 3BV/s\\nhttps://\\S+/mines/#replay=m1\\S+");
    }

    @Test
    void aHintNamesItsPatternAndLeadsToTheLesson() {
        MinesTab tab = open(Pages.board("*..*/.**./..../....")).click(0, 3).explain();
        assertThat(tab.lesson).isEqualTo("Lesson: 1-2-2-1");

        tab.act(tab.openLesson);
        assertThat(tab.visited()).isEqualTo("learn/index.html#lesson=one-two-two-one");
    }

    @Test
    void aHintShowsWhereToLookThenWhyAndBeginsAnewAfterAMove() {
        MinesTab tab = open(Pages.board("*..*/.**./..../....")).click(0, 3);

        tab.press(page -> page.rounds().hint());
        assertThat(tab.advice).isEqualTo("Look at the framed numbers. Press Hint again to see why.");
        assertThat(tab.highlights.keySet()).isNotEmpty().allMatch(tab.game.field()::isOpen);

        tab.press(page -> page.rounds().hint());
        assertThat(tab.highlights.keySet()).anyMatch(tab.game.field()::canOpen);

        assertThat(tab.click(0, 1).press(page -> page.rounds().hint()).advice).startsWith("Look at");
    }

    @Test
    void aNudgeFramesTheNumbersAndGivesNothingAway() {
        MinesTab tab = open("?level=intermediate&noguess=1")
                .play(1)
                .press(page -> page.rounds().nudge());

        assertThat(tab.highlights)
                .isNotEmpty()
                .allSatisfy((cell, look) ->
                        assertThat(tab.game.field().isOpen(cell)).isTrue());
        assertThat(tab.advice).startsWith("Look at the framed number");
        assertThat(tab.lesson).isNull();
        assertThat(tab.win().verdict).contains("helped");
    }

    @Test
    void aHintStillBeingWorkedOutIsDroppedIfTheBoardHasChanged() {
        MinesTab tab = open(Pages.board("*..*/.**./..../....")).click(0, 3);
        tab.press(page -> {
            page.rounds().hint();
            page.rounds().on(Gesture.CLICK, tab.game.field().grid().cell(0, 1), 0);
        });

        assertThat(tab.highlights).isEmpty();
        assertThat(tab.advice).isEmpty();
    }

    @Test
    void aLinksDifficultyBeatsTheSettingAndHasAGameOfItsOwn() {
        String link = "?level=expert&seed=1&noguess=";
        String usual =
                new MinesTab(new FakeBrowser(), "mines/" + link + "1").play(1).link(BoardSharing::copyBoardLink);
        MinesTab chooser = open("");
        chooser.choose("mines.difficulty", "easy");

        assertThat(chooser.setting("mines.no-guess")).isEqualTo("on");
        assertThat(open(link + "1").play(1).link(BoardSharing::copyBoardLink)).isEqualTo(usual);
        MinesTab easy = open(link + "Easy");
        assertThat(easy.game.state()).isEqualTo(State.INIT);
        assertThat(easy.play(1).link(BoardSharing::copyBoardLink)).isNotEqualTo(usual);
        assertThat(open(link + "brutal").notices.text()).contains("noguess", "easy, medium, hard");
    }
}
