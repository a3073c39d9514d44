package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.learn.LearnView.Screen;
import masume.mines.puzzle.Ask;
import masume.page.FakeBrowser;
import masume.page.editor.Editor;
import masume.page.editor.Editor.Standing;
import masume.page.tab.ShareRequest;
import masume.page.works.StockWork;
import masume.publish.DeclaredTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LearnTest {
    private static final String ONE_TWO_ONE = "mines: 2/? ? ? ? ?/1 1 2 1 1/0 0 0 0 0";

    private final FakeBrowser browser = new FakeBrowser();

    private LearnTab ask(String lines) {
        return LearnTab.asking(browser, "", lines);
    }

    private LearnTab editor() {
        return new LearnTab(browser, "learn/#edit");
    }

    @Test
    void aSafeCellIsRightAndGetsItsReason() {
        var tab = ask("Where would <b>you<b> click?/" + ONE_TWO_ONE);
        assertThat(tab.screen).isEqualTo(Screen.ASKING);
        assertThat(tab.question).isEqualTo("Where would <b>you<b> click?");
        assertThat(tab.facts).containsExactly("Pick a safe cell", "2 mines in all");

        tab.click(2, 0);

        assertThat(tab.screen).isEqualTo(Screen.RIGHT);
        assertThat(tab.row(0)).isEqualTo("??s??");
        assertThat(tab.verdict).startsWith("Right.").contains("safe");
        assertThat(browser.storage).isEmpty();
    }

    @Test
    void anyOtherIsWrongAndShowsALayoutWithAMineThere() {
        var tab = ask(ONE_TWO_ONE).click(1, 0);

        assertThat(tab.screen).isEqualTo(Screen.WRONG);
        assertThat(tab.row(0)).isEqualTo("?X?*?");
        assertThat(tab.press(LearnPresenter::again).row(0)).isEqualTo("?????");
    }

    @Test
    void aLuckyGuessIsWrongToo() {
        var tab = ask("? 1 ?").click(0, 0);

        assertThat(tab.row(0)).isEqualTo("X1?");
        assertThat(tab.verdict).endsWith("no cell answers this puzzle.");
    }

    @Test
    void numbersAndFlagsOfOnesOwnAreNoAnswer() {
        var tab = ask(ONE_TWO_ONE).click(2, 1).flag(1, 0).click(1, 0);

        assertThat(tab.screen).isEqualTo(Screen.ASKING);
        assertThat(tab.row(0)).isEqualTo("?F???");
    }

    @Test
    void aMineIsNamedByAClickOrAFlag() {
        assertThat(ask("ask: mine/" + ONE_TWO_ONE).flag(3, 0).screen).isEqualTo(Screen.RIGHT);
        assertThat(ask("ask: mine/" + ONE_TWO_ONE).click(1, 0).screen).isEqualTo(Screen.RIGHT);
        assertThat(ask("ask: mine/" + ONE_TWO_ONE).click(0, 0).row(0)).isEqualTo("?*?*?");
    }

    @Test
    void allThatIsCertainIsFoundCellByCellAndAMistakeLosesNone() {
        var tab = ask("ask: all/" + ONE_TWO_ONE).click(0, 0).flag(1, 0).flag(2, 0);
        assertThat(tab.screen).isEqualTo(Screen.WRONG);

        tab.click(2, 0).click(2, 0).click(4, 0);
        assertThat(tab.facts).contains("4 of 5 found");
        tab.flagMode = true;

        assertThat(tab.click(3, 0).screen).isEqualTo(Screen.RIGHT);
        assertThat(tab.row(0)).isEqualTo("sFsFs");
    }

    @Test
    void theBestGuessShowsEveryChance() {
        var tab = ask("ask: guess/mines: 2/? 1 ? ? ? ? ?");
        assertThat(tab.click(0, 0).verdict).contains("50%", "Another cell is safer");

        assertThat(tab.click(5, 0).screen).isEqualTo(Screen.RIGHT);
        assertThat(tab.odds.values()).containsExactly(50, 50, 25, 25, 25, 25);
    }

    @Test
    void anEmbedReportsTheEndOnceWithItsMistakesAndAddsNoHistory() {
        var tab = LearnTab.asking(browser, "?embed=1", ONE_TWO_ONE)
                .click(1, 0)
                .click(0, 0)
                .click(0, 0);
        assertThat(tab.toldEmbeddingPage).containsExactly("start", "won 1");

        assertThat(new LearnTab(browser, "learn/?embed=1")
                        .press(page -> page.ask(DeclaredTexts.stock("learn", "wall")))
                        .historyEntries())
                .isOne();
        assertThat(new LearnTab(browser, "learn/?embed=1#edit").screen).isEqualTo(Screen.MENU);
    }

    static List<StockWork> examples() {
        return DeclaredTexts.stock("learn");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleIsPossibleAndHasAnAnswer(StockWork example) {
        var tab = new LearnTab(browser, "learn/").press(page -> page.ask(example));
        assertThat(tab.screen).isEqualTo(Screen.ASKING);

        assertThat(tab.press(page -> page.route().edit()).panel.standing)
                .as(tab.panel.status)
                .isEqualTo(Standing.GOOD);
    }

    @Test
    void aBadLinkNamesItsLineAndCanBeMended() {
        var tab = ask("? ? ?/1 y 1");
        assertThat(tab.screen).isEqualTo(Screen.MENU);
        assertThat(tab.notices.text()).contains("Line 2: “y” is no cell");

        tab.takeOffer();

        assertThat(tab.screen).isEqualTo(Screen.EDITING);
        assertThat(tab.panel.source).isEqualTo("? ? ?\n1 y 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F 1 ?                   | GOOD     | has 1 right answer
            ? 1 ?                   | DOUBTFUL | has no answer
            F 1 F                   | DOUBTFUL | The flags cannot all be mines
            ask: guess/mines: 1/1?? | DOUBTFUL | needs no guess
            ? 3 ?                   | BROKEN   | the 3 in row 1, column 2 touches only 2 covered cells
            ? 1/?                   | BROKEN   | Line 2
            """)
    void theEditorSaysWhetherThePositionIsPossibleAndHasAnAnswer(String lines, Standing standing, String status) {
        var tab = editor().type(lines);

        assertThat(tab.panel.standing).isEqualTo(standing);
        assertThat(tab.panel.status).contains(status);
    }

    @Test
    void theBrushAndTheButtonsWriteTheTextAndLeaveABrokenOneAlone() {
        var tab = editor().type("Here?/? ?").press(page -> page.editor().grow(1, 1));

        tab.click(0, 0)
                .click(1, 0)
                .click(1, 0)
                .flag(0, 1)
                .press(page -> page.editor().askFor(Ask.ALL));
        assertThat(tab.panel.source).isEqualTo("Here?\nask: all\n1 ? ?\nF ? ?");

        assertThat(tab.type("1 ?/?").click(0, 0).panel.source).isEqualTo("1 ?\n?");
        assertThat(tab.notices.text()).contains("Line 2");
    }

    @Test
    void theFirstDraftsQuestionFollowsWhatIsAsked() {
        assertThat(editor().press(page -> page.editor().askFor(Ask.MINE)).question)
                .isEqualTo("Which cell is a mine?");
    }

    @Test
    void aLinkPastedIntoTheEditorIsOpened() {
        var tab = editor().type("F 1 ?")
                .press(page ->
                        page.editor().text().type("https://site.example/learn/#text=%3F1F\n", Editor.Typing.KEY));

        assertThat(tab.row(0)).isEqualTo("?1F");
        assertThat(tab.back().panel.source).isEqualTo("F 1 ?");
    }

    @Test
    void aDraftIsTriedAndBackLeadsToItAgain() {
        var tab = editor().type("F 1 ?").press(page -> page.route().tryDraft());
        assertThat(tab.row(0)).isEqualTo("F1?");

        assertThat(tab.back().screen).isEqualTo(Screen.EDITING);
        assertThat(tab.reload().row(0)).isEqualTo("F1s");
    }

    @Test
    void theCopiedLinkOpensThePuzzleAndABrokenDraftGivesNone() {
        var tab = editor().type("100% (1+1) & \"どこ\"？/F 1 ?")
                .press(page -> page.publishing().copyLink());
        String link = tab.copiedLink();
        assertThat(link).matches("learn/#text=[\\w%.*-]+");
        assertThat(new LearnTab(new FakeBrowser(), link).question).isEqualTo("100% (1+1) & \"どこ\"？");

        assertThat(tab.press(page -> page.publishing().share()).shared).isEqualTo(new ShareRequest(link, "", 0));

        tab.copied = null;
        assertThat(tab.type("? 3").press(page -> page.publishing().copyLink()).copied)
                .isNull();
    }

    @Test
    void aMomentOfAGameBecomesAPuzzleAndTheGameStays() {
        var game = new MinesTab(browser, "mines/?seed=1&level=expert").play(3);
        String board = game.board();

        game.press(page -> page.sharing().makePuzzle()).close();

        var tab = new LearnTab(browser, game.visited())
                .press(page -> page.route().edit())
                .click(0, 0)
                .press(page -> page.editor().text().undo());
        assertThat(tab.board().replace('s', '?')).isEqualTo(board.strip().replace('\n', '/'));
        assertThat(new MinesTab(browser, "mines/?seed=1&level=expert").board()).isEqualTo(board);
    }

    @Test
    void aLostGameGivesTheMomentBeforeItsLastClick() {
        var game = new MinesTab(browser, "mines/?seed=1&level=expert").play(3);
        String board = game.board();

        game.lose().press(page -> page.sharing().makePuzzle());

        assertThat(new LearnTab(browser, game.visited()).board().replace("/", ""))
                .isEqualTo(board.replace("\n", ""));
    }
}
