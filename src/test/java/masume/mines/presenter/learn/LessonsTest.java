package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.core.TextInput;
import masume.mines.State;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.solver.hint.Idea;
import masume.page.FakeBrowser;
import masume.page.message.Message;
import masume.publish.DeclaredTexts;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LessonsTest {
    private final FakeBrowser browser = new FakeBrowser();

    private LearnTab open(String rest) {
        return new LearnTab(browser, "learn/" + rest);
    }

    /** Gives every right answer, or one wrong one. */
    private static LearnTab answer(LearnTab tab, boolean right) {
        Judge judge = tab.judge();
        for (int cell : tab.grid.cells()) {
            if (judge.isInQuestion(cell) && judge.isAnswer(cell) == right && tab.screen == LearnView.Screen.ASKING) {
                tab.flagMode = judge.chance(cell) == 1;
                tab.click(tab.grid.x(cell), tab.grid.y(cell));
            }
        }
        return tab;
    }

    @ParameterizedTest
    @EnumSource(Idea.class)
    void aLessonHasItsWordsAndDealsPuzzlesThatCount(Idea idea) {
        LearnTab tab = open("#lesson=" + TextInput.keyword(idea));
        String first = tab.board();

        assertThat(tab.words(Message.of("learn.lesson." + TextInput.keyword(idea)))
                        .split("\\. "))
                .hasSize(2);
        assertThat(tab.words(HintWording.nameOf(idea))).isNotBlank();
        assertThat(answer(tab, true).screen).isEqualTo(LearnView.Screen.RIGHT);
        assertThat(tab.lessons.progress).containsEntry(idea, 1);
        assertThat(tab.press(LearnPresenter::again).board()).isNotEqualTo(first);
        assertThat(tab.screen).isEqualTo(LearnView.Screen.ASKING);
    }

    @ParameterizedTest
    @EnumSource(Idea.class)
    void whatADiagramMarksIsTrue(Idea idea) {
        Diagram diagram = Diagram.of(idea);
        var judge = new Judge(diagram.puzzle().asking(idea == Idea.GUESS ? Ask.GUESS : Ask.ALL));
        judge.finish();
        judge.check();
        Map<TableView.Highlight, List<Integer>> marked = IntStream.of(
                        diagram.puzzle().grid().cells())
                .filter(cell -> diagram.look(cell) != null)
                .boxed()
                .collect(Collectors.groupingBy(diagram::look));

        assertThat(judge.doubtsFlags()).isFalse();
        assertThat(marked).hasSizeGreaterThan(1).containsKey(TableView.Highlight.NUMBER);
        assertThat(marked.getOrDefault(TableView.Highlight.SAFE, List.of())).allMatch(cell -> judge.chance(cell) == 0);
        assertThat(marked.getOrDefault(TableView.Highlight.MINE, List.of())).allMatch(cell -> judge.chance(cell) == 1);
        assertThat(marked.getOrDefault(TableView.Highlight.GUESS, List.of())).allMatch(judge::isSafest);
    }

    @Test
    void aMistakeBringsANudgeAndThatPuzzleDoesNotCount() {
        LearnTab tab = answer(open("#lesson=one-one"), false);
        assertThat(tab.screen).isEqualTo(LearnView.Screen.WRONG);

        String board =
                tab.press(LearnPresenter::again).press(LearnPresenter::again).board();
        assertThat(tab.verdict).isEqualTo("Look at the framed numbers.");
        assertThat(tab.highlights.values()).containsExactly(TableView.Highlight.NUMBER, TableView.Highlight.NUMBER);
        assertThat(board).doesNotContain("s");
        assertThat(answer(tab, true).screen).isEqualTo(LearnView.Screen.RIGHT);
        assertThat(tab.lessons.progress).containsEntry(Idea.ONE_ONE, 0);
    }

    @Test
    void progressAddsUpOverTabsAndOutlastsAReload() {
        LearnTab menu = open("");
        LearnTab one = open("#lesson=one-two");
        LearnTab other = open("#Lesson=ONE-TWO");
        answer(one, true);
        answer(other, true);
        menu.turnTo();

        assertThat(menu.lessons.progress).containsEntry(Idea.ONE_TWO, 2);
        assertThat(one.reload().lessons.progress).containsEntry(Idea.ONE_TWO, 2).containsEntry(Idea.GUESS, 0);
    }

    @Test
    void progressAsItWasFirstStoredIsRead() {
        browser.storage.putAll(Fixtures.entries("lessons-1.tsv"));

        assertThat(open("").lessons.progress).containsEntry(Idea.ONE_TWO_ONE, 4);
        assertThat(new MinesTab(browser, "mines/").setting("mines.difficulty")).isEqualTo("hard");
    }

    @Test
    void nextLeadsThroughTheLessonsToTheMenuAndBackGoesBack() {
        LearnTab tab = open("#lesson=counting").press(LearnPresenter::nextLesson);
        assertThat(tab.lessons.shown).isEqualTo(Idea.GUESS);

        assertThat(tab.press(LearnPresenter::nextLesson).screen).isEqualTo(LearnView.Screen.MENU);
        assertThat(tab.lessons.shown).isNull();
        assertThat(tab.back().lessons.shown).isEqualTo(Idea.GUESS);
    }

    @Test
    void aSeedRepeatsThePuzzlesAndAnUnknownLessonIsNamed() {
        assertThat(open("?seed=a#lesson=several").board())
                .isEqualTo(open("?seed=a#lesson=several").board());
        assertThat(open("#lesson=1-9").notices.text()).contains("no lesson “1-9”");
    }

    @Test
    void aPuzzleCanBeSkippedAndTheLinkIsTheLessons() {
        LearnTab tab = open("#lesson=any-pair");
        String first = tab.board();

        assertThat(tab.press(LearnPresenter::again).board()).isNotEqualTo(first);
        assertThat(tab.press(page -> page.publishing().copyLink()).copiedLink()).isEqualTo("learn/#lesson=any-pair");
    }

    @ParameterizedTest
    @CsvSource({"number, easy", "one-two-one, medium", "counting, hard", "guess, 0"})
    void aLessonLeadsOnToAGameThatCallsForIt(String lesson, String kind) {
        String link =
                open("#lesson=" + lesson).press(LearnPresenter::playAfterLesson).visited();

        assertThat(link).isEqualTo("mines/index.html?noguess=" + kind);
        assertThat(new MinesTab(browser, link).play(1).game.state()).isEqualTo(State.PLAY);
    }

    @Test
    void theFirstLessonThatIsNotLearntComesNext() {
        LearnTab tab = open("").press(LearnPresenter::learnNext);
        for (int i = 0; i < Lessons.GOAL; i++) {
            assertThat(tab.lessons.next).isEqualTo(Idea.NUMBER);
            answer(tab, true);
            browser.pass(1000);
            tab.press(LearnPresenter::again);
        }

        assertThat(open("").press(LearnPresenter::learnNext).lessons.shown).isEqualTo(Idea.SATISFIED);
    }

    @Test
    void anExampleCountsAsSolvedEvenAfterAMistake() {
        LearnTab tab = answer(open("").press(page -> page.ask(DeclaredTexts.stock("learn", "one-two-one"))), false);
        assertThat(tab.nextExample).isEqualTo(DeclaredTexts.stock("learn", "one-two-one"));

        answer(tab.press(LearnPresenter::again), true);
        assertThat(open("").nextExample).isEqualTo(DeclaredTexts.stock("learn", "wall"));
    }
}
