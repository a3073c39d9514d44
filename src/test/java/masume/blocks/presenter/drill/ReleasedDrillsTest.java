package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.presenter.controls.Action;
import masume.page.FakeBrowser;
import masume.publish.DeclaredTexts;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The second release's drills open as it showed them. */
class ReleasedDrillsTest {
    private static final String ROOF =
            "title: 屋根をつくる\ngoal: tsd\nqueue: LT\n.......XXX\nXXX...XXXX\nXXXX.XXXXX\nsolution: L0@2,3 T2@4,1";

    private static DrillTab follow(String link) {
        return new DrillTab(new FakeBrowser(), SecondRelease.link(link));
    }

    @ParameterizedTest
    @EnumSource
    void theDraftIsInTheEditor(SecondRelease kept) {
        assertThat(new DrillTab(kept.browser(), "drill/#edit").panel.source)
                .isEqualTo("Flat & clean + 100%\ngoal: pc\nqueue: O\nhold: I\nLLL....JJJ");
    }

    @ParameterizedTest
    @EnumSource
    void theEarlierDraftIsAWorkToo(SecondRelease kept) {
        var tab = new DrillTab(kept.browser(), "drill/#edit");

        tab.panel.pickEarlier(tab.presenter.editor().text());

        assertThat(tab.panel.source).isEqualTo(ROOF);
    }

    @ParameterizedTest
    @EnumSource
    void solvedDrillsKeepTheirMarks(SecondRelease kept) {
        assertThat(new DrillTab(kept.browser(), "drill/").solved)
                .containsExactlyInAnyOrder(
                        DeclaredTexts.stock("drill", "first-tsd"), DeclaredTexts.stock("drill", "tuck"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drill               | 屋根をつくる        | Make a T-spin double.
            fumen               | 屋根をつくる        | Make a T-spin double.
            drill with signs    | Flat & clean + 100% | Clear the whole field.
            stock drill         | A J-spin double     | Clear 2 lines.
            drill from a replay | A set-up            | Play as you like.
            """)
    void aLinkHasItsTitleAndItsGoal(String link, String title, String goal) {
        DrillTab tab = follow(link);

        assertThat(tab.title).isEqualTo(title);
        assertThat(tab.note).startsWith(goal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"drill", "fumen"})
    void aLinkIsSolvedByItsAuthorsKeys(String link) {
        DrillTab tab = follow(link).tap(Action.LEFT, Action.LEFT, Action.HARD_DROP);

        tab.tap(Action.TURN_RIGHT).holdDown(Action.SOFT_DROP, 2000).tap(Action.TURN_RIGHT, Action.HARD_DROP);

        assertThat(tab.outcome).isEqualTo("Solved!");
    }

    @Test
    void aMomentOfAReplayHasItsPieces() {
        var game = follow("drill from a replay").game;

        assertThat(game.held() + " " + game.piece().shape() + " " + game.previews())
                .isEqualTo("S Z [O, T, Z, I, L]");
    }
}
