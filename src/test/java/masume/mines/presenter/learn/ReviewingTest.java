package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import masume.core.Rng;
import masume.mines.Layout;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.files.Recordings;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.mines.review.Finding;
import masume.mines.solver.hint.Idea;
import masume.page.FakeBrowser;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;

/** The review and the analyser, and the ways that lead to them. */
class ReviewingTest {
    /** Its second click is a needless guess, which loses. */
    private static final String BOARD = "*..*/.**./..../....";

    private final FakeBrowser browser = new FakeBrowser();

    private LearnTab open(String rest) {
        return new LearnTab(browser, "learn/" + rest);
    }

    private LearnTab reviewOfALoss() {
        MinesTab game =
                new MinesTab(browser, "mines/" + Pages.board(BOARD)).click(0, 3).click(0, 0);
        return reviewOf(game);
    }

    private static byte[] bytes(String text) {
        return text.replace('/', '\n').getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void aLossOpensAtItsLastMoveWithTheSafeCellAndItsLesson() {
        LearnTab tab = reviewOfALoss();

        assertThat(tab.screen).isEqualTo(LearnView.Screen.REVIEW);
        assertThat(tab.question).isEqualTo("Review: 4×4 · 4, lost");
        assertThat(tab.review.where).startsWith("Move 2 of 2");
        assertThat(tab.verdict).startsWith("Needless guess. The risk was 50%").endsWith("Then the green cell is safe.");
        assertThat(tab.row(1)).isIn("sm??", "??ms");
        assertThat(tab.highlights).containsEntry(tab.grid.cell(0, 0), TableView.Highlight.PLAYED);
        assertThat(tab.offered).isEqualTo(Idea.ONE_TWO_TWO_ONE);
        assertThat(tab.review.toPractise).containsExactly(Idea.ONE_TWO_TWO_ONE);
        assertThat(tab.review.figures)
                .containsEntry("solved", "1 / ")
                .containsEntry("3bv", "5")
                .containsEntry("estimate", "0.50");
    }

    @Test
    void aFileGivesTheFiguresThatRegularsCompare() {
        LearnTab tab = open("").pick(Recordings.samples().get("RMV 2"));

        assertThat(tab.review.figures)
                .containsEntry("time", "70.23")
                .containsEntry("solved", "")
                .containsEntry("left", "5")
                .containsEntry("right", "1")
                .containsEntry("chords", "1");
        assertThat(tab.review.timeLost).isEqualTo("1 long pause cost 68.6 s.");
        assertThat(tab.review.bars)
                .extracting(ReviewView.Bar::pause)
                .containsExactly(false, false, false, false, false, true, false);
        assertThat(tab.review.where).startsWith("The end");
        assertThat(tab.reload().review.figures).isEqualTo(tab.review.figures);
    }

    @Test
    void theCountsAndTheCellsLeadToTheirMoves() {
        LearnTab tab = open("").pick(Recordings.samples().get("AVF"));

        tab.act(() -> tab.reviewing.toNext(Finding.Grade.WASTED));
        assertThat(tab.review.where).startsWith("Move 4 of 7");
        assertThat(tab.verdict).isEqualTo("Wasted click. It changed nothing.");
        tab.act(tab.reviewing::toNextPause);
        assertThat(tab.verdict).contains("It took 68.9 s");
        assertThat(tab.click(1, 1).review.where).startsWith("Move 3 of 7");
        assertThat(tab.click(0, 0).review.where).startsWith("Move 2 of 7");
    }

    @Test
    void everyMoveOfAnyGameHasItsWords() {
        var rng = new Rng(2);
        var headlines = new HashSet<String>();
        for (int seed = 0; seed < 25; seed++) {
            var round = Round.fixed(Layout.random(new Size(7, 5, 8), 10, false, new Rng(seed)), Round.NO_START);
            int[] cells = round.layout().grid().cells();
            while (!round.game().state().isOver()) {
                int cell = cells[rng.below(cells.length)];
                Move.Kind kind = round.layout().isMine(cell) && rng.below(20) > 0
                        ? Move.Kind.FLAG
                        : Move.Kind.values()[rng.below(9) % 6 / 2];
                round.game().apply(new Move(kind, cell, round.game().millis() + (rng.below(9) == 0 ? 3000 : 100)));
            }
            LearnTab tab = open("#review=" + round.encode(0) + "&move=1");
            for (int move = 0; move < round.game().clicks(); move++) {
                headlines.add(tab.verdict.substring(0, tab.verdict.indexOf('.')));
                tab.act(() -> tab.reviewing.step(1));
            }
            tab.close();
        }
        assertThat(headlines)
                .containsExactlyInAnyOrder("Certain", "Forced guess", "Needless guess", "Wasted click", "Not judged");
    }

    @Test
    void aMomentIsTriedAsAPuzzleAndBothWaysBackLeadToIt() {
        LearnTab tab = open("").pick(Recordings.samples().get("AVF"));
        tab.act(() -> tab.reviewing.seek(2));
        tab.press(LearnPresenter::tryMoment);

        assertThat(tab.screen).isEqualTo(LearnView.Screen.ASKING);
        assertThat(tab.row(0)).isEqualTo("?1???");
        assertThat(tab.offersWayBack).isTrue();
        assertThat(tab.back().review.where).startsWith("Move 3 of");
        assertThat(tab.press(page -> page.learn(Idea.GUESS)).press(LearnPresenter::backToReview).review.where)
                .startsWith("Move 3 of");
        assertThat(tab.screen).isEqualTo(LearnView.Screen.REVIEW);
        assertThat(tab.press(page -> page.route().toMenu()).press(page -> page.learn(Idea.GUESS)).offersWayBack)
                .isFalse();
    }

    @Test
    void aReloadComesBackToTheMove() {
        LearnTab tab = reviewOfALoss();
        tab.act(() -> tab.reviewing.step(-1));
        browser.pass(1000);

        assertThat(tab.review.makesPuzzle).isFalse();
        assertThat(tab.reload().review.where).startsWith("Move 1 of 2");
    }

    @Test
    void aSavedGameIsImportedAsTheSameGame() {
        LearnTab tab = reviewOfALoss();
        tab.act(tab.reviewing::saveRawvf);

        assertThat(open("").pick(tab.savedFile).review.figures).isEqualTo(tab.review.figures);
    }

    @Test
    void aBadFileOrLinkIsNamedAndWhatWasInSightStays() {
        LearnTab tab = reviewOfALoss().pick(Arrays.copyOf(Recordings.samples().get("EVF 4"), 60));
        assertThat(tab.notices.text()).contains("EVF replay is cut off");
        assertThat(tab.screen).isEqualTo(LearnView.Screen.REVIEW);

        assertThat(open("#review=m1.AAAA").notices.text()).contains("damaged");
        LearnTab unplayed = open(Pages.board(BOARD).replace("board=", "review="));
        assertThat(unplayed.notices.text()).contains("no moves");
        assertThat(unplayed.screen).isEqualTo(LearnView.Screen.MENU);
    }

    @Test
    void eachPageHandsOverWhatBelongsOnTheOther() {
        MinesTab game = new MinesTab(browser, "mines/").play(1);
        String board = game.board();

        assertThat(new LearnTab(browser, game.paste("3x2x1\n1HH\nHHH").visited()).screen)
                .isEqualTo(LearnView.Screen.ANALYSIS);
        assertThat(new LearnTab(
                                browser,
                                game.paste(new String(Recordings.samples().get("RAWVF"), StandardCharsets.UTF_8))
                                        .visited())
                        .screen)
                .isEqualTo(LearnView.Screen.REVIEW);
        assertThat(game.board()).isEqualTo(board);
        assertThat(new MinesTab(browser, open("").pick(bytes("?b=32&m=8g")).visited()).board())
                .isEqualTo("???\n???\n");
    }

    @Test
    void aFrameAsksForAClickBeforeItOpensAnotherTab() {
        MinesTab game = new MinesTab(browser, "mines/?embed=1").paste("3x2x1\n1HH\nHHH");
        assertThat(game.notices.text()).contains("another page");

        game.takeOffer();
        assertThat(game.visited()).contains("#analyse=");
    }

    @Test
    void theAnalyserShowsWhatIsCertainAndOnAClickWhy() {
        LearnTab tab = open("").pick(bytes("5x3x3/HHHHH/HHHHH/11211"));
        assertThat(tab.row(1)).isEqualTo("smsms");
        assertThat(tab.verdict).startsWith("Certain: 3 safe (green), 2 mines (striped).");
        assertThat(tab.odds).containsEntry(tab.grid.cell(0, 0), 20);

        assertThat(tab.click(2, 1).verdict).endsWith("is safe (green).");
        assertThat(tab.offered).isEqualTo(Idea.ONE_ONE);
        assertThat(tab.click(0, 0).verdict).contains("20%");
        assertThat(tab.click(0, 2).row(1)).isEqualTo("smsms");
    }

    @Test
    void withNothingSafeItGivesTheBestGuessAndWithoutTheTotalNoOdds() {
        LearnTab tab = open("").pick(bytes("5x3x2/1HHHH/HHHHH/HHHHH"));
        assertThat(tab.verdict).contains("91% safe");
        assertThat(tab.odds.values()).contains(33, 9);

        assertThat(tab.pick(bytes("1???/????")).verdict).contains("Odds need the total");
        assertThat(tab.odds).isEmpty();
        assertThat(tab.pick(bytes("2x2x1/3H/HH")).notices.text()).contains("impossible");
    }

    @Test
    void aClickOnAPlainMineIsToldWhyItWasOne() {
        MinesTab game = new MinesTab(browser, "mines/" + Pages.board("....*/...*./....."))
                .click(0, 0)
                .click(3, 2)
                .click(3, 0)
                .click(3, 1);
        LearnTab tab = reviewOf(game);

        assertThat(tab.verdict).contains("That cell was certainly a mine. The framed 1 lacks 1 mine");
        assertThat(tab.review.toPractise).containsExactly(Idea.NUMBER);
        assertThat(tab.board()).contains("s").doesNotContain("F");
        assertThat(tab.press(LearnPresenter::playSameBoard).visited()).startsWith("mines/index.html#board=m1.");
    }

    @Test
    void aForcedGuessIsShownWithItsOddsAndTheBestOne() {
        MinesTab game = new MinesTab(browser, "mines/" + Pages.board(".*.../...../....*"))
                .click(0, 0)
                .click(1, 0);
        LearnTab tab = reviewOf(game);

        assertThat(tab.verdict)
                .isEqualTo("Forced guess. No cell was safe. Your risk was 33%; the yellow cell was best, at 9%.");
        assertThat(tab.highlights.values())
                .containsExactlyInAnyOrder(TableView.Highlight.PLAYED, TableView.Highlight.GUESS);
        assertThat(tab.odds.values()).containsExactlyInAnyOrder(33, 9);
    }

    private LearnTab reviewOf(MinesTab game) {
        return new LearnTab(browser, game.press(page -> page.sharing().review()).visited());
    }

    @Test
    void theEndingAndTheReviewAgreeOnAFiftyFiftyThatCouldNotBeAvoided() {
        String rows = "*.*....../..*....../........./........./........./.......*./.........";
        MinesTab game =
                new MinesTab(browser, "mines/" + Pages.board(rows)).click(4, 4).click(0, 0);
        assertThat(game.verdict).isEqualTo("No number could ever settle that 50/50, so you had to guess.");
        assertThat(reviewOf(game).verdict).startsWith("Forced guess. No number could ever settle");
    }

    @Test
    void aReviewPlaysTheGameBackAtItsPaceAndExplainsTheMoveAtWhichItStops() {
        MinesTab game = new MinesTab(browser, "mines/?level=expert").play(1);
        for (int i = 0; i < 3; i++) {
            browser.pass(900);
            game.play(1);
        }
        LearnTab tab = reviewOf(game.lose()).press(page -> page.review().togglePlayback());
        browser.pass(1500);
        assertThat(tab.review.where).startsWith("Move 3 of 5");

        tab.press(page -> page.review().togglePlayback());
        browser.pass(5000);
        assertThat(tab.review.where).startsWith("Move 3 of 5");
        assertThat(tab.verdict).isNotEmpty();
        assertThat(tab.url()).endsWith("&move=3");

        tab.press(page -> page.review().nextSpeed()).press(page -> page.review().togglePlayback());
        assertThat(tab.review.playing).isTrue();
        browser.pass(1100);
        assertThat(tab.review.where).startsWith("The end");
        assertThat(tab.review.playing).isFalse();
    }

    @Test
    void aChordOnAWrongFlagIsToldAsThatInBoth() {
        MinesTab game = new MinesTab(browser, "mines/" + Pages.board("....*/...*./....."))
                .click(0, 0)
                .click(3, 2)
                .click(3, 0);
        game.gesture(Gesture.FLAG, game.game.field().grid().cell(4, 2)).click(3, 2);
        assertThat(game.verdict).startsWith("The chord trusted the crossed flag, where there was no mine. The framed");
        assertThat(reviewOf(game).verdict)
                .contains("The chord trusted the crossed flag", "A cell that it opened was certainly a mine");
    }

    @Test
    void theEndingAndTheReviewAgreeOnEveryLoss() {
        var rng = new Rng(3);
        var grades = new HashSet<String>();
        for (int seed = 0; seed < 150; seed++) {
            MinesTab game = new MinesTab(browser, "mines/?width=5&height=4&mines=5&seed=" + seed);
            while (!game.game.state().isOver()) {
                game.click(rng.below(5), rng.below(4));
            }
            if (game.game.state() == State.LOSE) {
                LearnTab review = reviewOf(game);
                String grade = review.verdict.substring(0, review.verdict.indexOf('.'));
                grades.add(grade);
                assertThat(grade)
                        .as(game.verdict)
                        .isEqualTo(game.verdict.contains("you had to guess") ? "Forced guess" : "Needless guess");
                review.close();
            }
            game.close();
        }
        assertThat(grades).hasSize(2);
    }
}
