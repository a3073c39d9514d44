package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.page.FakeBrowser;
import masume.room.TabConsent;
import masume.testing.Fixtures;
import masume.visits.SecondRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The second release's local world opens as it showed it, with its goals, its room and its guests. */
class ReleasedWorldTest {
    private final FakeInternet net = new FakeInternet(1);

    private EndlessTab world(SecondRelease kept) {
        return net.open(kept.fill(net.newBrowser()), "endless/");
    }

    /** With the services for which the room was opened. An import does not bring the consent. */
    private EndlessTab host(SecondRelease kept) {
        String page = SecondRelease.link("room of a world").replaceFirst("#.*", "");
        EndlessTab host = net.open(kept.fill(net.newBrowser()), page);
        if (kept == SecondRelease.BACKUP) {
            host.invite().inRoom(room -> room.open(null));
        }
        net.pass(200);
        return host;
    }

    private FakeBrowser browserOf(String guest) {
        FakeBrowser browser = net.newBrowser();
        browser.storage.putAll(Fixtures.entries("release-2/" + guest + "-local-storage.tsv"));
        return browser;
    }

    private static String row(EndlessTab tab, int y) {
        return IntStream.range(-1, 20).mapToObj(x -> "" + tab.cell(x, y)).collect(Collectors.joining());
    }

    @ParameterizedTest
    @EnumSource
    void thePlayerHasTheirNicknameAndScore(SecondRelease kept) {
        EndlessTab tab = world(kept);

        assertThat(tab.name() + " " + tab.score).isEqualTo("ねこまる 1191");
    }

    @ParameterizedTest
    @EnumSource
    void theLandIsAsItWasLeft(SecondRelease kept) {
        EndlessTab tab = world(kept);

        assertThat(List.of(row(tab, 0), row(tab, 9), row(tab, 15)))
                .containsExactly("000002C4C21102C32AAAA", "01121212112C2111001CA", "C100012C12C201C2CAAAA");
    }

    @ParameterizedTest
    @EnumSource
    void patchesAndFlagsKeepTheirOwners(SecondRelease kept) {
        var land = world(kept).presenter.board().mirror();

        assertThat(List.of(land.owner(0, 0), land.owner(8, 8), land.flagger(18, 9)))
                .containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @EnumSource
    void everyoneIsRankedWithTheirPointsAndPatches(SecondRelease kept) {
        EndlessTab tab = world(kept).openDialog();

        assertThat(List.of(tab.ranking, tab.rankingToday))
                .allSatisfy(ranking -> assertThat(ranking)
                        .map(rank -> tab.words(rank.name()) + " " + rank.points() + " " + rank.patches())
                        .containsExactly("ねこまる 1191 5", "mole42 98 1", "たぬき 5 0", "noisy-crow 2 0"));
    }

    @ParameterizedTest
    @EnumSource
    void theDaysTargetIsMet(SecondRelease kept) {
        var goals = world(kept).goals;

        assertThat(List.of(goals.today(), goals.target(), goals.days(), goals.patches()))
                .containsExactly(5, 5, 1, 5);
    }

    @ParameterizedTest
    @EnumSource
    void theFirstPatchAndTheLongStreakStayReached(SecondRelease kept) {
        assertThat(world(kept).goals.milestones()).isEqualTo(0b01001);
    }

    @ParameterizedTest
    @EnumSource
    void theRoomHasTheSameLink(SecondRelease kept) {
        assertThat(host(kept).room.link).isEqualTo(FakeBrowser.SITE + SecondRelease.link("room of a world"));
    }

    @ParameterizedTest
    @EnumSource
    void aGuestComesBackAsThemselves(SecondRelease kept) {
        host(kept);

        EndlessTab guest = net.join(browserOf("guest"), SecondRelease.link("room of a world"));

        assertThat(guest.name() + " " + guest.score).isEqualTo("mole42 98");
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedGuestStaysOut(SecondRelease kept) {
        host(kept);

        EndlessTab guest = net.join(browserOf("removed-guest"), SecondRelease.link("room of a world"));

        assertThat(guest.notices.text()).contains("The host has removed you from this room.");
    }

    @Test
    void aGuestsTabJoinsAgainUnaskedAfterAReload() {
        host(SecondRelease.STORAGE);
        var consent = new TabConsent(SecondRelease.session("world-guest", "masume.joined"), terms -> {});

        var guest = new EndlessTab(browserOf("guest"), SecondRelease.link("room of a world"), null, net, consent);
        net.pass(1000);

        assertThat(guest.score).isEqualTo(98);
    }

    @Test
    void aLinkToAPlaceInTheRoomLeadsANewcomerThere() {
        host(SecondRelease.STORAGE);

        EndlessTab guest = net.join(net.newBrowser(), SecondRelease.link("place in a room"));

        assertThat(middleOf(guest) + " " + guest.cell(9, 8)).isEqualTo("8, 8 1");
    }

    @Test
    void aLinkToAPlaceOpensThere() {
        assertThat(middleOf(new EndlessTab(new FakeBrowser(), SecondRelease.link("place"))))
                .isEqualTo("8, 8");
    }

    private static String middleOf(EndlessTab tab) {
        var camera = tab.presenter.board().camera();
        return camera.middleX() + ", " + camera.middleY();
    }
}
