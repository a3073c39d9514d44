package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.stream.IntStream;
import masume.mines.MinesGame;
import masume.mines.State;
import masume.mines.presenter.table.Gesture;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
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
    void aLossSaysInOneTrueSentenceWhatCouldHaveBeenKnownAndOffersItsLesson() {
        var sentences = new HashSet<String>();
        for (int seed = 0; seed < 150; seed++) {
            MinesTab tab = open("?level=intermediate&noguess=hard&seed=" + seed)
                    .play(1 + seed % 50)
                    .lose();
            if (tab.game.state() == State.WIN) {
                continue;
            }
            MinesGame before = tab.game.rewound(tab.game.clicks() - 1);
            var analysis = new Analysis(Position.of(before));
            analysis.finish();

            assertThat(tab.verdict).matches("[^.]+\\.").containsAnyOf("green", "striped");
            assertThat(tab.lesson).startsWith("Lesson: ");
            assertThat(tab.offersNoGuess).isFalse();
            tab.excerpt
                    .looks()
                    .forEach((cell, look) -> assertThat(
                                    switch (look) {
                                        case SAFE ->
                                            analysis.isSafe(cell)
                                                    && !before.field().isOpen(cell);
                                        case MINE -> analysis.isMine(cell);
                                        default -> before.field().isOpen(cell);
                                    })
                            .as("%s at %d", look, cell)
                            .isTrue());
            assertThat(IntStream.of(tab.excerpt.cells()))
                    .allMatch(before.field().grid()::contains)
                    .allMatch(cell -> !tab.excerpt.faces().cell(cell).mine() || analysis.isMine(cell))
                    .anyMatch(tab.excerpt.looks()::containsKey);
            sentences.add(tab.verdict.replaceAll("\\d", ""));
        }
        assertThat(sentences).hasSizeGreaterThan(5);
    }

    @Test
    void aMineThatOneNumberGaveAwayLeadsToTheFirstLesson() {
        MinesTab tab =
                open(Pages.board("*.*./..../....")).click(0, 2).click(1, 0).click(0, 0);
        assertThat(tab.verdict)
                .isEqualTo("The framed 2 touched only 2 covered cells, so the striped one had to be a mine.");

        tab.act(tab.openLesson);
        assertThat(tab.visited()).isEqualTo("learn/index.html#lesson=number");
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
                .doesNotHaveDuplicates()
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
                        .press(page -> page.sharing().shareEnding())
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
