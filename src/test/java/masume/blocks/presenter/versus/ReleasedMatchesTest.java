package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.core.Figures;
import masume.page.FakeBrowser;
import masume.room.FakeInvitation;
import masume.room.FakeNetwork;
import masume.room.TabConsent;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The second release's matches, races and rooms open as it showed them. */
class ReleasedMatchesTest {
    private static final int LONGER_THAN_ANY_REPLAY = 60_000;

    private final FakeNetwork.Wires net = new FakeNetwork.Wires(1);

    /** The time, and each side's pieces a second. */
    private static String moment(VersusTab tab) {
        return Figures.clock(tab.own.game().millis(), 1) + " "
                + tab.own.effort().piecesPerSecond() + " " + tab.rival.effort().piecesPerSecond();
    }

    @ParameterizedTest
    @EnumSource
    void theUnfinishedMatchIsPausedInItsSecondRound(SecondRelease kept) {
        VersusTab tab = new VersusTab(kept.browser(), "versus/").after(20);

        assertThat(List.of(tab.headline(), tab.words(tab.matchup.rival()), tab.score(), moment(tab)))
                .containsExactly("Paused", "Bot 4", "0:1", "0:07.5 0.80 2.00");
    }

    @ParameterizedTest
    @EnumSource
    void theBotsAttackStillWaitsInTheMeter(SecondRelease kept) {
        assertThat(new VersusTab(kept.browser(), "versus/")
                        .after(20)
                        .own
                        .meter()
                        .ripe())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void theUnfinishedMatchCanBePlayedToItsEnd(SecondRelease kept) {
        assertThat(new VersusTab(kept.browser(), "versus/").start().lose().headline())
                .isEqualTo("You lose the match");
    }

    @ParameterizedTest
    @EnumSource
    void theImportedMatchWaitsBetweenItsRounds(SecondRelease kept) {
        VersusTab tab = new VersusTab(kept.browser(), "versus/?bot=3").after(20);

        assertThat(List.of(tab.headline(), tab.score(), moment(tab)))
                .containsExactly("You lose the round", "0:1", "0:01.5 7.73 0.64");
    }

    @ParameterizedTest
    @EnumSource
    void theDisplacedMatchComesBackWhenTheImportedOneIsOver(SecondRelease kept) {
        VersusTab imported = new VersusTab(kept.browser(), "versus/?bot=3").after(700);

        VersusTab tab =
                imported.start().lose().press(VersusPresenter::toMenu).reload().after(20);

        assertThat(List.of(tab.headline(), tab.score(), moment(tab)))
                .containsExactly("Paused", "0:0", "0:03.1 1.28 0.96");
    }

    @ParameterizedTest
    @EnumSource
    void theBeatenBotKeepsItsMark(SecondRelease kept) {
        assertThat(new VersusTab(kept.browser(), "versus/").beaten).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "match with the bot, 2 to 0, 2:0 385.0:0.0 0.63:0.00 10.23:0.49",
        "match with a friend, 2 to 1, 2:1 0.0:0.0 0.00:0.00 1.51:2.47"
    })
    void aSharedMatchPlaysThroughToItsResult(String link, String headline, String figures) {
        VersusTab tab = new VersusTab(new FakeBrowser(), SecondRelease.link(link)).after(LONGER_THAN_ANY_REPLAY);

        assertThat(tab.headline()).isEqualTo(headline);
        assertThat(tab.card.rows()).map(row -> row.own() + ":" + row.rival()).containsExactly(figures.split(" "));
    }

    @Test
    void aRaceHasItsTimeToBeat() {
        assertThat(new VersusTab(new FakeBrowser(), SecondRelease.link("race")).note())
                .isEqualTo("Clear 40 lines with the same pieces, in less than 0:13.777.");
    }

    @ParameterizedTest
    @EnumSource
    void theOldInvitationLeadsToTheRoomOnceItIsOpenAgain(SecondRelease kept) {
        String page = SecondRelease.link("hosting a match").replace("#hosting", "");
        var host = new VersusTab(kept.fill(net.newBrowser()), page, net, FakeInvitation.newConsent());
        host.press(VersusPresenter::invite).inRoom(room -> room.open(null));
        var guest = new VersusTab(
                net.newBrowser(), SecondRelease.link("room of a match"), net, FakeInvitation.newConsent());

        guest.inRoom(room -> room.join(null));
        net.pass(5000);

        assertThat(host.words(host.card.status())).isEqualTo("Your friend is here.");
    }

    @Test
    void tabsThatWereInTheRoomMeetAgainUnaskedAfterAReload() {
        VersusTab host = reloaded(SecondRelease.STORAGE.fill(net.newBrowser()), "hosting a match", "match-host");
        reloaded(net.newBrowser(), "room of a match", "match-guest");

        net.pass(5000);

        assertThat(host.words(host.card.status())).isEqualTo("Your friend is here.");
    }

    private VersusTab reloaded(FakeBrowser browser, String link, String tab) {
        var consent = new TabConsent(SecondRelease.session(tab, "masume.joined"), terms -> {});
        return new VersusTab(browser, SecondRelease.link(link), net, consent);
    }
}
