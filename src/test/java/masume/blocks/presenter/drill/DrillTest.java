package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import masume.blocks.Games;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.Fumen;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.drill.DrillView.Button;
import masume.blocks.presenter.drill.DrillView.Screen;
import masume.page.FakeBrowser;
import masume.page.works.StockWork;
import masume.publish.DeclaredTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DrillTest {
    private static final Piece DOUBLE = new Piece(Shape.T, 2, 3, 0);
    private static final String THREE_PAGES =
            "v115@vhCRQYSAl/m9BQoDfEWbdzBlvFLBF4AAATpQSAl/m9?B4EEfEWbdzBlvFLBF4AAAVyB";

    private final FakeBrowser browser = new FakeBrowser();

    private DrillTab open(String rest) {
        return new DrillTab(browser, "drill/" + rest);
    }

    private DrillTab play(String lines) {
        return DrillTab.playing(browser, lines);
    }

    static List<StockWork> stock() {
        return DeclaredTexts.stock("drill");
    }

    @ParameterizedTest
    @MethodSource("stock")
    void everyStockDrillIsSolvedByItsHintsAndStaysTheSameAsAFumen(StockWork stock) {
        var tab = open("").press(page -> page.play(stock)).press(DrillPresenter::copyFumen);
        assertThat(tab.screen).isEqualTo(Screen.READY);
        assertThat(tab.note).isNotBlank();
        String text = stock.text(tab::words);

        tab.solveByHints();

        assertThat(tab.outcome).isEqualTo("Solved!");
        assertThat(open("").solved).containsExactly(stock);
        assertThat(DrillWriter.write(Fumen.readEither(tab.copied))).isEqualTo(DrillWriter.write(DrillText.read(text)));
    }

    @Test
    void nothingFallsOrLocksByItself() {
        var tab = play("queue: TO").tap(Action.LEFT);
        Piece piece = tab.game.piece();
        browser.pass(60_000);
        assertThat(tab.tap(Action.RIGHT, Action.LEFT).game.piece()).isEqualTo(piece);

        assertThat(tab.holdDown(Action.SOFT_DROP, 20_000).game.piece()).isEqualTo(new Piece(Shape.T, 0, piece.x(), 0));
    }

    @Test
    void aHeldKeyRepeatsWithThePlayersOwnHandling() {
        assertThat(play("queue: T").holdDown(Action.LEFT, 50).game.piece().x()).isEqualTo(2);

        var game = new BlocksTab(browser, "blocks/");
        game.choose("blocks.das", "20");
        game.choose("blocks.arr", "0");

        assertThat(play("queue: T").holdDown(Action.LEFT, 50).game.piece().x()).isZero();
    }

    @Test
    void undoRedoAndRetryMoveThroughTheAttempt() {
        var tab = play("goal: pc/queue: OI").tap(Action.HARD_DROP, Action.HARD_DROP);
        assertThat(tab.screen).isEqualTo(Screen.FAILED);

        assertThat(Games.picture(tab.tap(Action.UNDO).game)).isEqualTo("....##....\n....##....\n");
        assertThat(tab.screen).isEqualTo(Screen.PLAYING);
        assertThat(tab.tap(Action.RESTART).screen).isEqualTo(Screen.READY);
        assertThat(tab.press(page -> page.practice().redo()).game.piece().shape())
                .isEqualTo(Shape.I);
        assertThat(tab.tap(Action.LEFT, Action.HARD_DROP).offered).doesNotContain(Button.REDO);
    }

    @Test
    void spaceGoesOnToTheNextDrillButNotAtOnce() {
        var tab = open("#drill=FIRST-TSD")
                .place(DOUBLE)
                .press(page -> page.practice().proceed());
        assertThat(tab.screen).isEqualTo(Screen.SOLVED);

        browser.pass(1000);

        assertThat(tab.press(page -> page.practice().proceed()).url()).isEqualTo("drill/#drill=roof");
    }

    @Test
    void theSolutionShowsEachPieceOnItsWayAndSolvesNothing() {
        var tab = open("?embed=1#drill=first-tsd").press(page -> page.practice().showPages());
        assertThat(tab.moving.y()).isGreaterThan(15);

        browser.pass(5000);

        assertThat(tab.moving).isEqualTo(DOUBLE);
        assertThat(tab.toldEmbeddingPage).isEmpty();
        assertThat(tab.press(page -> page.practice().closePages()).place(DOUBLE).toldEmbeddingPage)
                .containsExactly("start", "won 1");
    }

    @Test
    void aFumensPagesAreSteppedThroughAndPlayedFromAnyOne() {
        var tab = open("#fumen=" + THREE_PAGES).tap(Action.RIGHT);
        assertThat(List.of(tab.title, tab.note, tab.pager)).containsExactly("一手目", "二手目", "2 / 3");

        tab.press(page -> page.practice().closePages());

        assertThat(Games.picture(tab.game)).isEqualTo("...IIII...\n");
        assertThat(tab.game.piece().shape()).isEqualTo(Shape.O);
    }

    @Test
    void aPastedLinkOpensAndAnythingElseLeavesTheAttemptAlone() {
        var tab = play("queue: OI").tap(Action.HARD_DROP).press(page -> page.openPasted("see you at six"));
        assertThat(tab.notices.text()).contains("There is no fumen in it");
        assertThat(tab.screen).isEqualTo(Screen.PLAYING);

        tab.press(page -> page.openPasted("https://fumen.example/?" + THREE_PAGES));

        assertThat(tab.reload().pager).isEqualTo("1 / 3");
    }

    @Test
    void aLinkOfThisPageCanBePastedToo() {
        for (String fragment : List.of("#drill=roof", "#text=title%3A%20Roof%0Aqueue%3A%20LT")) {
            var tab = open("").press(page -> page.openPasted(" https://elsewhere.example/drill/" + fragment + "\n"));

            assertThat(tab.game.piece().shape()).isEqualTo(Shape.L);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "#drill=nothing, no drill called “nothing”",
        "#fumen=v115@vhA, damaged or cut off",
        "#fumen=abc, no fumen",
        "#text=%0Aqueue:Q, Line 2"
    })
    void aBadLinkSaysWhy(String fragment, String cause) {
        var tab = open(fragment);

        assertThat(tab.screen).isEqualTo(Screen.MENU);
        assertThat(tab.notices.text()).contains(cause);
    }

    @Test
    void aStrokeIsUndoneAsOneAndRubsOutWhatItBeginsOn() {
        var tab = open("#edit").type("queue: T").press(page -> {
            page.editor().beginStroke(0, 0);
            page.editor().continueStroke(1, 0);
            page.editor().type(9, 1, 'S');
        });
        assertThat(tab.panel.source).endsWith("\n.........S\nXX........");

        assertThat(tab.press(page -> page.editor().beginStroke(0, 0)).panel.source)
                .endsWith("\n.X........");
        IntStream.range(0, 3)
                .forEach(step -> tab.press(page -> page.editor().text().undo()));
        assertThat(tab.panel.source).isEqualTo("queue: T");
    }

    @Test
    void anAuthorPlaysTheDraftAndKeepsThatAsItsSolution() {
        var tab = open("#edit").type("goal: tsd/queue: T/XXXX....../XXX...XXXX/XXXX.XXXXX");
        assertThat(tab.panel.status).startsWith("The solver reaches");
        assertThat(tab.press(page -> page.route().tryDraft()).place(DOUBLE).offered)
                .contains(Button.KEEP);

        tab.press(DrillPresenter::keepSolution).press(page -> page.publishing().copyLink());

        assertThat(tab.panel.status).isEqualTo("The solution reaches the goal with 1 piece.");
        assertThat(new DrillTab(new FakeBrowser(), tab.copiedLink()).place(DOUBLE).offered)
                .contains(Button.SHOW_PAGES)
                .doesNotContain(Button.KEEP);
        assertThat(tab.press(page -> page.editor().beginStroke(3, 2)).panel.status)
                .contains("does not reach the goal");
    }

    @Test
    void aMomentOfAReplayOpensWithItsFieldAndPiecesAndTheSavedGameStays() {
        new BlocksTab(browser, "blocks/?mode=marathon").start().play(3).close();
        var watcher = new BlocksTab(browser, "blocks/?mode=zen")
                .start()
                .play(12)
                .press(BlocksPresenter::end)
                .press(BlocksPresenter::watch);
        browser.pass(800);
        watcher.press(BlocksPresenter::practise).close();
        var stored = new TreeMap<>(browser.storage);

        var tab = new DrillTab(browser, watcher.visited());

        assertThat(Games.picture(tab.game)).isNotEmpty().isEqualTo(Games.picture(watcher.game));
        assertThat(tab.game.piece().shape()).isEqualTo(watcher.game.piece().shape());
        assertThat(tab.game.upcoming(4)).isEqualTo(watcher.game.upcoming(4));
        tab.tap(Action.HARD_DROP).close();
        assertThat(browser.storage).isEqualTo(stored);
    }

    @Test
    void aLoneFieldIsShownWithItsFullRows() {
        var tab = new DrillTab(browser, "drill/#fumen=v115@RhzhRp3hRpzhJeAgH");
        assertThat(tab.pager).isEqualTo("1 / 1");
        assertThat(List.of(tab.diagram.field().isFull(0), tab.diagram.field().isFull(1)))
                .containsOnly(true);
    }

    @Test
    void theMenuLeadsToTheFirstDrillThatIsNotSolved() {
        DrillTab tab = open("").press(DrillPresenter::playNext);
        DrillText.read(DeclaredTexts.stock("drill", "first-tsd").text(tab::words))
                .solution()
                .forEach(tab::place);

        assertThat(open("").press(DrillPresenter::playNext).url())
                .endsWith(DrillLink.fragmentOf(DeclaredTexts.stock("drill", "roof")));
    }
}
