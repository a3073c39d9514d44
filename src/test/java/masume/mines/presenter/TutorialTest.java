package masume.mines.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import masume.mines.State;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView.Highlight;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TutorialTest {
    private final FakeBrowser browser = new FakeBrowser();

    private static int marked(MinesTab tab, Highlight look) {
        return tab.highlights.keySet().stream()
                .filter(cell -> tab.highlights.get(cell) == look)
                .findFirst()
                .orElseThrow();
    }

    private static MinesTab obey(MinesTab tab) {
        return switch (tab.tutorial.task()) {
            case BEGIN -> tab.click(2, 3);
            case FLAG -> tab.gesture(Gesture.FLAG, marked(tab, Highlight.MINE));
            case OPEN -> tab.gesture(Gesture.CLICK, marked(tab, Highlight.SAFE));
            case CHORD -> tab.gesture(Gesture.CLICK, marked(tab, Highlight.NUMBER));
            case UNFLAG -> tab.gesture(Gesture.FLAG, marked(tab, Highlight.SAFE));
            case ASK -> tab.win();
        };
    }

    @Test
    void whoeverDoesAsTheyAreToldGoesThroughItInOrderAndIsLeftWithAnEasyBoard() {
        int whole = 0;
        for (int seed = 0; seed < 100; seed++) {
            var tab = new MinesTab(new FakeBrowser(seed), "mines/");
            var steps = new ArrayList<Integer>();
            while (tab.tutorial != null) {
                steps.add(tab.tutorial.step());
                obey(tab);
            }
            assertThat(steps).startsWith(1).isSorted().hasSizeLessThan(15);
            whole += steps.contains(Tutorial.STEPS) && tab.advice.startsWith("That is all") ? 1 : 0;
            while (tab.game.state() == State.PLAY) {
                assertThat(tab.explain().advice).doesNotContain("dashed", "guess", "could not all");
                Map.copyOf(tab.highlights).forEach((cell, look) -> {
                    if (look != Highlight.NUMBER) {
                        tab.gesture(look == Highlight.SAFE ? Gesture.CLICK : Gesture.FLAG, cell);
                    }
                });
            }
            assertThat(tab.game.state()).isEqualTo(State.WIN);
            assertThat(tab.reload().tutorial).isNull();
        }
        assertThat(whole).isGreaterThan(90);
    }

    @Test
    void aTapOnTheMineThatItPointsAtSetsNothingOff() {
        MinesTab tab = obey(new MinesTab(browser, "mines/"));
        tab.gesture(Gesture.CLICK, marked(tab, Highlight.MINE));

        assertThat(tab.game.state()).isEqualTo(State.PLAY);
        assertThat(tab.words(tab.tutorial.reason())).contains("stayed shut");
    }

    @Test
    void inFlagModeATapOnTheSafeCellSaysToChooseOpen() {
        MinesTab tab = obey(new MinesTab(browser, "mines/"));
        tab.flagMode = true;
        while (tab.tutorial.task() == Tutorial.Task.FLAG) {
            tab.gesture(Gesture.CLICK, marked(tab, Highlight.MINE));
        }
        int flags = tab.game.field().flags();

        assertThat(obey(tab).game.field().flags()).isEqualTo(flags);
        assertThat(tab.words(tab.tutorial.reason())).endsWith("(Open) first.");
        tab.flagMode = false;
        assertThat(obey(tab).tutorial.step()).isEqualTo(4);
    }

    @Test
    void aReloadGoesOnAtTheSameStep() {
        MinesTab tab = obey(obey(new MinesTab(browser, "mines/")));
        assertThat(tab.reload().tutorial.step()).isEqualTo(3);
    }

    @Test
    void skippingTakesItsMarksAwayInEveryTabAndForGood() {
        MinesTab other = new MinesTab(browser, "mines/");
        MinesTab tab = obey(new MinesTab(browser, "mines/"))
                .press(page -> page.rounds().skipTutorial());

        assertThat(tab.highlights).isEmpty();
        assertThat(other.tutorial).isNull();
        assertThat(tab.reload().tutorial).isNull();
    }

    @Test
    void theFirstWinIsARecord() {
        assertThat(obey(new MinesTab(browser, "mines/")).win().verdict).isEqualTo("A new best time!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"?seed=1", "?daily=1", "?level=expert", "?embed=1"})
    void itWaitsForAGameOfOnesOwnOnBeginner(String query) {
        assertThat(new MinesTab(browser, "mines/" + query).play(1).tutorial).isNull();
        assertThat(new MinesTab(browser, "mines/").tutorial.step()).isOne();
    }

    @Test
    void whoeverHasPlayedBeforeIsNotTaught() {
        new MinesTab(browser, "mines/").play(1).close();
        browser.storage.keySet().retainAll(List.of("masume.mines.game"));
        assertThat(new MinesTab(browser, "mines/").tutorial).isNull();
    }
}
