package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Games;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.drill.Fumen;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.drill.DrillView.Screen;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hints, tries that differ, and the solver in the editor. */
class CoachedDrillTest {
    private static final String ROOF = "goal: tsd/queue: LT/.......XXX/XXX...XXXX/XXXX.XXXXX";
    private static final String FINISH = "goal: pc/queue: *p4/XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";

    private final FakeBrowser browser = new FakeBrowser();

    private DrillTab play(String lines) {
        return DrillTab.playing(browser, lines);
    }

    private DrillTab edit(String lines) {
        return new DrillTab(browser, "drill/#edit").type(lines);
    }

    private static DrillTab hint(DrillTab tab) {
        return tab.press(page -> page.practice().hint());
    }

    private static String pieces(DrillTab tab) {
        return tab.game.piece().shape() + "" + tab.game.previews();
    }

    @Test
    void theFirstHintGivesNoPlaceAway() {
        DrillTab tab = hint(play(ROOF));

        assertThat(tab.note).startsWith("The goal can still be reached.");
        assertThat(tab.dots).isNull();
    }

    @Test
    void hintsSolveADrillThatHasNoSolutionOfItsOwn() {
        assertThat(play(ROOF).solveByHints().outcome).isEqualTo("Solved!");
    }

    @Test
    void aHintNamesThePlacementThatLostItAndThenGoesBackThere() {
        DrillTab tab = play("goal: 2 lines/queue: OOO/XXXX....../XXXX......").place(new Piece(Shape.O, 0, 4, 0));
        tab.place(new Piece(Shape.O, 0, 0, 2)).tap(Action.HARD_DROP);
        assertThat(tab.screen).isEqualTo(Screen.FAILED);

        assertThat(hint(tab).note).startsWith("Piece 2, the O, lost it.");

        assertThat(hint(tab).note).isEqualTo("Put the O on the dots.");
        assertThat(tab.game.tally().pieces()).isOne();
    }

    @Test
    void aPieceThatWasLoweredPastItsPlaceComesBackUp() {
        DrillTab tab = play("goal: 1 line/queue: O/.......X../.......X../XXXX..XXXX")
                .holdDown(Action.RIGHT, 900)
                .holdDown(Action.SOFT_DROP, 3000);

        assertThat(tab.solveByHints().outcome).isEqualTo("Solved!");
    }

    @Test
    void aHintSaysThatASpinNeedsATurnAlsoWhereThePieceCouldBeDropped() {
        assertThat(hint(hint(play("goal: mini/queue: T/.XXXXXXXXX"))).note)
                .isEqualTo("Put the T on the dots. Keys: ← ← ← ↓ ↻");
    }

    @Test
    void aMirroredDrillWithoutAQueueHasEndlessBags() {
        assertThat(play("goal: 1 line/mirror: yes/XXXXXX....").game.coming(50)).hasSize(50);
    }

    @Test
    void aHintSaysWhenToHold() {
        assertThat(hint(hint(play("goal: pc/queue: SI/XXXXXX...."))).note)
                .isEqualTo("Press Hold, and put the I on the dots.");
    }

    @Test
    void aDrillThatNeverHadASolutionBlamesNoPiece() {
        assertThat(hint(play("goal: tsd/queue: OO").tap(Action.HARD_DROP)).note)
                .startsWith("This goal cannot be reached");
    }

    @Test
    void withoutAGoalThereIsNoHint() {
        assertThat(play("queue: T").offered).doesNotContain(DrillView.Button.HINT);
    }

    @Test
    void aQueueThatFailedComesBackAfterThreeOthersAndOneThatWasPassedOverDoesNot() {
        DrillTab tab = play(FINISH);
        var dealt = new ArrayList<>(List.of(pieces(tab)));
        tab.tap(Action.HARD_DROP);

        for (int i = 0; i < 9; i++) {
            dealt.add(pieces(tab.tap(Action.RESTART)));
        }

        assertThat(dealt.remove(4)).isEqualTo(dealt.get(0));
        assertThat(dealt).doesNotHaveDuplicates();
    }

    @Test
    void aPatternWithoutASolvableQueueSaysSo() {
        assertThat(play("goal: pc/queue: [SZ]/XXXXXX....").notices.all())
                .containsExactly("None of the queues can be solved without a half turn.");
    }

    @Test
    void aShapeMayBeBuiltEitherWayRoundWhereItsMirrorImageIsAllowed() {
        String lines = "goal: shape/queue: O/solution: O0@1,1";

        for (int x : new int[] {0, 8}) {
            assertThat(play(lines + "/mirror: yes").place(new Piece(Shape.O, 0, x, 0)).screen)
                    .isEqualTo(Screen.SOLVED);
        }
        assertThat(play(lines).place(new Piece(Shape.O, 0, 8, 0)).screen).isEqualTo(Screen.FAILED);
    }

    @Test
    void aCleanStackFailsByANewHole() {
        assertThat(play("goal: 1 clean/queue: SO").tap(Action.HARD_DROP).outcome)
                .isEqualTo("A new hole is left");
        assertThat(play("goal: 1 clean/queue: OS").tap(Action.HARD_DROP).outcome)
                .isEqualTo("Solved!");
    }

    @Test
    void aMadeSpinIsFollowedByAnotherAndIsSharedAsItsOwnText() {
        var tab = new DrillTab(browser, "drill/#spins=2");
        String first = pieces(tab) + Games.picture(tab.game);
        tab.press(page -> page.publishing().copyLink());
        var friend = new DrillTab(browser, tab.copiedLink());
        assertThat(pieces(friend) + Games.picture(friend.game)).isEqualTo(first);

        tab.solveByHints().tap(Action.RESTART);

        assertThat(pieces(tab) + Games.picture(tab.game)).isNotEqualTo(first);
    }

    @Test
    void anUnknownGradeIsNamed() {
        assertThat(new DrillTab(browser, "drill/#spins=9").notices.all())
                .singleElement()
                .asString()
                .contains("no grade “9”");
    }

    @Test
    void theEditorFindsASolutionAndWritesItOnlyWhenAsked() {
        DrillTab tab = edit(ROOF);
        assertThat(tab.panel.status).isEqualTo("The solver reaches the goal with 2 pieces.");
        assertThat(tab.panel.source).doesNotContain("solution:");

        tab.press(page -> page.editor().keepFound());

        assertThat(tab.panel.status).isEqualTo("The solution reaches the goal with 2 pieces.");
    }

    @Test
    void theEditorSaysWhenThereIsNone() {
        assertThat(edit(ROOF.replace("LT", "LO")).panel.status).startsWith("There is no solution:");
    }

    @Test
    void aRateIsCountedPagedAndCopied() {
        DrillTab tab = edit(FINISH).press(page -> page.editor().countRate());
        assertThat(tab.rate).isEqualTo("514 of 840 (61.19%)");

        tab.press(page -> page.editor().rate().copyFumen());
        assertThat(Fumen.readEither(tab.copied).pages())
                .hasSize(tab.listed.solutions())
                .allMatch(page -> page.field().fullRows() == 4);

        tab.press(page -> page.editor().rate().list(RatePresenter.Listing.FAILING))
                .press(page -> page.editor().rate().copyFumen());
        assertThat(Fumen.readEither(tab.copied).pages())
                .hasSize(840 - 514)
                .allMatch(page -> page.comment().startsWith("#Q="));
    }

    @Test
    void aRateGoesWithTheTextThatItWasCountedFor() {
        DrillTab tab = edit(FINISH).press(page -> page.editor().countRate()).type(FINISH.replace("p4", "p5"));

        assertThat(tab.rate).isEmpty();
        assertThat(tab.listed).isNull();
    }

    @Test
    void anEmptyTopRowStillCountsAfterAButtonHasRewrittenTheText() {
        DrillTab tab = edit("goal: pc/queue: OOOOO/........../..........")
                .press(page -> page.editor().mirror());

        assertThat(tab.press(page -> page.editor().countRate()).rate).isEqualTo("1 of 1 (100.00%)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            XXXXXX....                         | A rate needs queues.
            queue: J/XXXXXX..../..........     | The field has an empty row
            queue: *p4                         | An empty field needs a height.
            queue: */XXXXXXX...                | At a height of 1 there are 3 empty cells
            queue: */XX......XX/XX......XX     | A perfect clear here takes 3 pieces
            queue: */height: 1/XX......../XX........ | The field is higher
            queue: IIIIIIIIIIIIIIIIIIII/height: 8    | A rate can be counted for 8 rows and 15 pieces
            """)
    void aRateThatCannotBeCountedSaysWhy(String lines, String why) {
        assertThat(edit(lines).press(page -> page.editor().countRate()).rate).startsWith(why);
    }
}
