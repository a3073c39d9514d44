package masume.mines.presenter.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import masume.mines.solver.hint.Idea;
import masume.page.FakeBrowser;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The second release's puzzles, lessons and reviews open as it showed them. */
class ReleasedPuzzlesTest {
    private static LearnTab follow(String link) {
        return new LearnTab(new FakeBrowser(), SecondRelease.link(link));
    }

    @ParameterizedTest
    @EnumSource
    void theDraftIsInTheEditor(SecondRelease kept) {
        assertThat(new LearnTab(kept.browser(), "learn/#edit").panel.source)
                .isEqualTo("Find the mine & flag it + 100%\nask: mine\n? ? ?\n1 2 1\n0 0 0");
    }

    @ParameterizedTest
    @EnumSource
    void theEarlierDraftIsAWorkToo(SecondRelease kept) {
        var tab = new LearnTab(kept.browser(), "learn/#edit");

        tab.panel.pickEarlier(tab.presenter.editor().text());

        assertThat(tab.panel.source).isEqualTo("どこが安全？\nmines: 2\n? ? ? ? ?\n1 1 2 1 1\n0 0 0 0 0");
    }

    @ParameterizedTest
    @EnumSource
    void lessonsKeepTheirMarks(SecondRelease kept) {
        assertThat(new LearnTab(kept.browser(), "learn/").lessons.progress)
                .containsAllEntriesOf(Map.of(Idea.NUMBER, 3, Idea.SATISFIED, 1, Idea.ONE_ONE, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "puzzle, どこが安全？, ?????/11211/00000",
        "puzzle with signs, Find the mine & flag it + 100%, ???/121/000",
        "seeded lesson, Which cell is a mine?, ???101?/???202?/???312?/???????/???????"
    })
    void aLinkAsksItsQuestion(String link, String question, String board) {
        LearnTab tab = follow(link);

        assertThat(List.of(tab.question, tab.board())).containsExactly(question, board);
    }

    @Test
    void aPuzzleFromAGameHasItsNumbersAndItsTotal() {
        LearnTab tab = follow("puzzle from a game");

        assertThat(tab.row(7)).isEqualTo("??????2113????????????????????");
        assertThat(tab.facts).contains("99 mines in all");
    }

    @Test
    void aLessonsLinkOpensThatLesson() {
        assertThat(follow("lesson").lessons.shown).isEqualTo(Idea.ONE_TWO);
    }

    @Test
    void anAnalysisMarksWhatIsCertain() {
        assertThat(follow("analysis").board()).isEqualTo("smsms/11211/00000");
    }

    @Test
    void aReviewOpensAtItsMove() {
        LearnTab tab = follow("review");

        assertThat(List.of(tab.review.where, tab.verdict))
                .containsExactly("Move 19 of 20 · 0:04.0", "Certain. The numbers proved that this was safe.");
    }
}
