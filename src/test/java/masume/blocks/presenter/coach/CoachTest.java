package masume.blocks.presenter.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.Skill;
import masume.blocks.play.Run;
import masume.blocks.presenter.drill.DrillTab;
import masume.blocks.review.BotGames;
import masume.blocks.review.MoveMarks;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

class CoachTest {
    private final FakeBrowser browser = new FakeBrowser();

    private CoachTab open(String rest) {
        return new CoachTab(browser, "coach/" + rest);
    }

    private static String link(Mode mode) {
        return "#replay=" + BotGames.clean(mode, Skill.BEGINNER, 1, 60_000).encode();
    }

    @Test
    void theExampleHasThreeMovesEachBesideABetterOne() {
        CoachTab tab = open("").press(CoachPresenter::showExample);

        assertThat(tab.report.lessons())
                .hasSize(3)
                .allMatch(lesson -> lesson.figure().pages() == 2
                        && tab.words(lesson.sentence()).endsWith("."));
        assertThat(tab.moment.index()).isEqualTo(tab.report.lessons().get(0).index());
    }

    @Test
    void aSprintShowsTheShortestKeys() {
        CoachTab tab = open(link(Mode.SPRINT));

        assertThat(tab.words(tab.report.summary())).contains("keys and pauses");
        assertThat(tab.words(tab.report.lessons().get(0).captions().get(1))).matches("Shortest: .*, Drop");
    }

    @Test
    void aMoveOfAMatchOpensAsADrillThatCanBeSolved() {
        Match match = Matches.play(1, Matches.bot(Skill.STRONG), Matches.bot(Skill.BEGINNER));
        CoachTab tab = open("#replay=" + MatchReplay.encode(match, MatchReplay.FRIEND, Side.SECOND));
        assertThat(tab.report.marks()).hasSize(match.effort(Side.SECOND).pieces());

        tab.press(page -> page.practise(tab.report.lessons().get(0).index()));

        var drill = new DrillTab(browser, tab.visited());
        assertThat(drill.title).startsWith("Round ");
        assertThat(drill.solveByHints().outcome).isEqualTo("Solved!");
    }

    @Test
    void aCountLeadsThroughItsMarksAndRoundAgain() {
        CoachTab tab = open("#example");
        List<Integer> holes = IntStream.range(0, tab.report.marks().size())
                .filter(i -> tab.report.marks().get(i).hole())
                .boxed()
                .toList();

        List<Integer> visited = Stream.generate(() -> tab.press(page -> page.goToNext(MoveMarks.Kind.HOLE))
                        .moment
                        .index())
                .limit(holes.size())
                .toList();

        assertThat(visited).isNotEmpty().containsExactlyInAnyOrderElementsOf(holes);
    }

    @Test
    void aLinkIsFoundInTheWordsThatItWasSharedWith() {
        assertThat(open("").press(page ->
                                page.openPasted("Dig: 1:00. https://example.org/blocks/" + link(Mode.DIG) + " "))
                        .report)
                .isNotNull();
    }

    @Test
    void aGameThatTheAddressHasAlreadyIsOpenedAgain() {
        String unplayed = new Run(new Setup(Mode.ZEN, 1, 1)).replay().encode();
        CoachTab tab = open("#replay=" + unplayed);
        tab.notices.clear();

        assertThat(tab.press(page -> page.choose(unplayed)).notices.text()).contains("No piece was placed");
    }

    @Test
    void aPressOnTheMenuThatWasKeptWhileThePageLoadedLeavesTheLinksGame() {
        CoachTab tab = open(link(Mode.DIG)).press(CoachPresenter::showExample);

        assertThat(tab.url()).endsWith(link(Mode.DIG));
    }

    @Test
    void backLeadsToTheMenu() {
        CoachTab tab = open(link(Mode.ULTRA));

        tab.goToFragment("");

        assertThat(tab.report).isNull();
    }

    @Test
    void whatCannotBeReviewedSaysWhy() {
        String unplayed = new Run(new Setup(Mode.ZEN, 1, 1)).replay().encode();
        String classic = new Run(new Setup(Mode.CLASSIC, 1, 1)).replay().encode();

        assertThat(open("#replay=" + classic).notices.text()).contains("only the modern modes");
        assertThat(open("#replay=" + unplayed).notices.text()).contains("No piece was placed");
        assertThat(open(link(Mode.ULTRA).substring(0, 60)).notices.text()).contains("damaged");
        assertThat(open("").press(page -> page.openPasted("hello")).notices.text())
                .contains("not a replay link");
    }
}
