package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.BotPlayer;
import masume.blocks.play.Run;
import masume.blocks.presenter.coach.CoachTab;
import masume.blocks.presenter.coach.CoachView;
import masume.blocks.versus.BotSetting;
import masume.blocks.versus.Ladder;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Matches;
import masume.page.FakeBrowser;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots between the levels, and the record of matches. */
class SparringTest {
    private final FakeBrowser browser = new FakeBrowser();

    private VersusTab open(String query) {
        return new VersusTab(browser, "versus/" + query);
    }

    private VersusTab loseRound(VersusTab tab) {
        tab.press(VersusPresenter::start);
        browser.pass(6000);
        return tab.press(VersusPresenter::pause).press(VersusPresenter::giveUp);
    }

    private VersusTab loseMatch(VersusTab tab) {
        return loseRound(loseRound(tab));
    }

    private MatchRecords.Table records() {
        return open("").press(VersusPresenter::showRecords).records;
    }

    @ParameterizedTest
    @CsvSource({"5, 20", "1, 240", "5, 240"})
    void aBotKeepsItsSpeedWhateverItsSkill(int skill, int piecesPerMinute) {
        var run = new Run(new Setup(Mode.VERSUS, 1, 1));

        new BotPlayer(run, BotSetting.of(skill, piecesPerMinute), 1, () -> 0).playUntil(15_000);

        assertThat(run.game().tally().pieces()).isEqualTo(piecesPerMinute / 4);
    }

    @Test
    void aMatchAgainstOnesOwnBotGoesOnWithThatBotAfterTheSlidersHaveMoved() {
        VersusTab tab = open("?bot=custom");
        tab.choose("versus.skill", "4");
        tab.choose("versus.speed", "45");
        loseRound(tab).choose("versus.speed", "200");

        tab = tab.reload();

        assertThat(tab.words(tab.matchup.rival())).isEqualTo("Bot 4, 45/min");
        assertThat(tab.matchup.rivalWins()).isOne();
    }

    @Test
    void anEvenMatchGetsSlowerAfterALoss() {
        VersusTab tab = open("?bot=even");
        assertThat(tab.words(tab.matchup.rival())).isEqualTo("Bot 1, 30/min");

        loseMatch(tab).press(VersusPresenter::start);

        assertThat(tab.words(tab.matchup.rival())).isEqualTo("Bot 1, 20/min");
    }

    @Test
    void theLadderClimbsWithWinsAndIgnoresMatchesThatWereNoContest() {
        var ladder = new Ladder();
        ladder.add(new BotSetting(3), 1);
        BotSetting even = ladder.evenMatch();
        assertThat(even).isEqualTo(BotSetting.of(4, 70));

        ladder.add(new BotSetting(5), -2);
        ladder.add(new BotSetting(1), 2);

        assertThat(ladder.evenMatch()).isEqualTo(even);
    }

    @Test
    void aMatchIsRecordedAndCanBeWatchedAndReviewed() {
        loseMatch(open("?bot=custom"));
        MatchRecords.Row row = records().rows().get(0);
        assertThat(row.score()).isEqualTo("0–2");

        assertThat(open("").press(page -> page.watch(row.replay())).screen).isEqualTo(VersusView.Screen.REPLAY);
        assertThat(open("").press(page -> page.review(row.replay())).visited())
                .isEqualTo("coach/index.html#replay=" + row.replay());
        assertThat(new CoachTab(browser, "coach/").games)
                .extracting(CoachView.Entry::replay)
                .containsExactly(row.replay());
    }

    @ParameterizedTest
    @ValueSource(strings = {"?seed=1", "?embed=1"})
    void aSeededOrEmbeddedMatchIsNoRecord(String query) {
        loseMatch(open(query));

        assertThat(records().rows()).isEmpty();
    }

    @Test
    void onlyTheLatestMatchesKeepTheirReplays() {
        VersusTab tab = open("");
        for (int i = 0; i < 22; i++) {
            loseMatch(tab);
        }

        assertThat(records().lost()).isEqualTo(22);
        assertThat(records().rows()).hasSize(20).allMatch(row -> row.replay() != null);
        assertThat(browser.storage.keySet())
                .filteredOn(key -> key.contains("versus.replay."))
                .hasSize(20);
    }

    @Test
    void storedMatchesOpenWhole() {
        browser.storage.putAll(Fixtures.entries("sparring-1.tsv"));

        MatchRecords.Row row = records().rows().get(0);

        VersusTab tab = open("");
        assertThat(tab.words(tab.matchup.rival())).isEqualTo("Bot 2, 200/min");
        assertThat(row.replay()).startsWith("v2.");
        assertThat(MatchReplay.decode(row.replay()).bot())
                .isEqualTo(BotSetting.of(2, 200).code());
        assertThat(Matches.summary(Matches.replayed(row.replay())))
                .isEqualTo("SECOND 14999, SECOND 17999, attack 0 to 49, pieces 11 to 110");
    }
}
