package masume.blocks.presenter.versus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import masume.blocks.Games;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.presenter.versus.friend.FriendMessage;
import masume.blocks.versus.Side;
import masume.room.FakeNetwork;
import masume.room.RoomPresenter;
import masume.room.RoomState;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FriendTest {
    private final Friends two = new Friends(1);

    @Test
    void theInvitationClosesWhenTheFriendComesAndARoundWaitsForBoth() {
        assertThat(two.host.room.dialogOpen).isFalse();
        two.guest.press(VersusPresenter::start);
        two.pass(5000);
        assertThat(List.of(two.host.screen, two.guest.screen)).containsOnly(Screen.READY);
        assertThat(two.guest.button()).isEqualTo("Waiting for your friend…");
        assertThat(two.host.words(two.host.card.status())).isEqualTo("Your friend is ready.");
        two.host.press(VersusPresenter::start);
        two.await(Screen.PLAYING);
        assertThat(two.host.own.game().previews())
                .isEqualTo(two.guest.own.game().previews());
    }

    @Test
    void nothingIsContactedBeforeTheGuestAgrees() {
        two.contacted.clear();
        VersusTab visitor = two.open(two.newBrowser(), two.host.room.link);
        two.pass(3000);
        assertThat(visitor.room.state).isEqualTo(RoomState.INVITED);
        assertThat(visitor.card.start()).isNull();
        assertThat(two.contacted).isEmpty();
    }

    @Test
    void agreeingToOneRoomIsNotAgreeingToTheNext() {
        two.guest.goToFragment("#room=" + "b".repeat(32));
        two.pass(1000);
        assertThat(two.guest.room.state).isEqualTo(RoomState.INVITED);
        assertThat(two.host.card.status()).as("the first room has been left").isNull();
    }

    @Test
    void aGuestWhoHasLeftCanOpenARoomOfTheirOwn() {
        assertThat(two.guest.press(VersusPresenter::toMenu).room.link).isEmpty();
        two.guest.inRoom(room -> room.open(null));
        assertThat(two.guest.room.link).contains("#room=").isNotEqualTo(two.host.room.link);
    }

    @Test
    void aRoundDoesNotBeginWhileOneWhoIsReadyIsInAChat() {
        two.host.press(VersusPresenter::start).hide();
        two.guest.press(VersusPresenter::start);
        two.pass(30_000);
        assertThat(two.guest.screen).isEqualTo(Screen.READY);
        two.host.turnTo();
        two.await(Screen.PLAYING);
    }

    @Test
    void aKeyActsAtOnceAndTheFriendSeesItLater() {
        two.begin().guest.tap(Action.HARD_DROP);
        assertThat(two.guest.own.game().tally().pieces()).isEqualTo(1);
        assertThat(two.host.rival.game().tally().pieces()).isZero();
        two.pass(400);
        assertThat(Games.picture(two.host.rival.game())).isEqualTo(Games.picture(two.guest.own.game()));
    }

    @Test
    void aWholeMatchAndARematch() {
        for (VersusTab loser : List.of(two.host, two.guest, two.guest)) {
            two.begin();
            loser.collapse();
            two.assertAgreed();
        }
        assertThat(List.of(two.host.headline(), two.guest.headline()))
                .containsExactly("You win the match", "You lose the match");
        two.host.tap(Action.RESTART);
        two.guest.tap(Action.RESTART);
        two.await(Screen.PLAYING);
        assertThat(two.guest.score()).isEqualTo("0:0");
    }

    @Test
    void neitherThePauseKeyNorAnotherWindowStopsARound() {
        two.begin().host.inOwnWindow = true;
        two.host.tap(Action.PAUSE);
        two.open(two.hostsBrowser, "versus/");
        two.pass(2000);
        assertThat(two.host.screen).isEqualTo(Screen.PLAYING);
    }

    @Test
    void aHiddenPageHoldsTheRoundAndThenItGoesOn() {
        two.begin().guest.hide();
        two.pass(4500);
        assertThat(List.of(two.host.screen, two.host.headline())).containsExactly(Screen.PAUSED, "Held for 6 s more");
        two.guest.turnTo();
        two.await(Screen.PLAYING);
        two.pass(100);
        assertThat(two.host.own.game().millis())
                .isLessThan(1000)
                .isCloseTo(two.guest.own.game().millis(), within(200));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void afterTenSecondsTheHiddenSideForfeits(boolean hostHides, boolean frozen) {
        two.begin();
        VersusTab away = hostHides ? two.host : two.guest;
        VersusTab waiting = hostHides ? two.guest : two.host;
        Runnable leave = frozen ? away::freeze : away::hide;
        leave.run();
        two.pass(9900);
        assertThat(waiting.screen).isEqualTo(Screen.PAUSED);
        two.pass(1700);
        assertThat(List.of(waiting.headline(), waiting.note()))
                .containsExactly("You win the round", "Your friend was gone for ten seconds.");
        away.turnTo();
        two.assertAgreed();
        assertThat(away.score()).isEqualTo("0:1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConnectionThatComesBackInTimeLosesNoMove(boolean silently) {
        two.begin().play(3000);
        two.cutOne(silently);
        two.play(400);
        two.await(Screen.PAUSED);
        two.await(Screen.PLAYING);
        two.pass(400);
        assertThat(Games.picture(two.host.rival.game())).isEqualTo(Games.picture(two.guest.own.game()));
    }

    @ParameterizedTest
    @CsvSource({"false, 0:0, A draw", "true, 1:0, You win the round"})
    void aLongOutageIsUndecidedAndThenTheLossOfWhoeverKnowsThatItWasTheirs(
            boolean guestKnows, String score, String headline) {
        two.begin().routed = false;
        two.cutOne(true);
        two.guest.network.setOffline(guestKnows);
        two.pass(15_000);
        assertThat(List.of(two.host, two.guest)).allSatisfy(tab -> {
            assertThat(tab.headline() + " at " + tab.score()).isEqualTo("The round is undecided at 0:0");
            assertThat(tab.card.has(Card.Control.SHARE)).isFalse();
            assertThat(tab.card.status()).isNull();
        });
        two.routed = true;
        two.pass(40_000);
        two.assertAgreed();
        assertThat(List.of(two.host.score(), two.host.headline())).containsExactly(score, headline);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReloadComesBackToTheRound(boolean ofHost) {
        two.begin().guest.collapse();
        two.await(Screen.OVER);
        two.begin().play(5000);
        String before = Games.picture((ofHost ? two.host : two.guest).own.game());
        two.host = ofHost ? two.host.reload() : two.host;
        two.guest = ofHost ? two.guest : two.guest.reload();
        two.await(Screen.COUNTDOWN);
        two.pass(20);
        assertThat(Games.picture((ofHost ? two.host : two.guest).own.game())).isEqualTo(before);
        two.await(Screen.PLAYING);
        two.guest.collapse();
        two.assertAgreed();
        assertThat(two.host.score()).isEqualTo("2:0");
    }

    @Test
    void whoeverClosesThePageAndComesBackLateHasLostTheRound() {
        two.begin().guest.close();
        two.pass(12_000);
        two.guest = two.join(two.guestsBrowser, two.host.room.link, null);
        two.assertAgreed();
        assertThat(two.guest.score()).isEqualTo("0:1");
    }

    @Test
    void someoneWhoComesMuchLaterBeginsAfresh() {
        two.begin().guest.close();
        two.pass(70_000);
        two.guest = two.join(two.host.room.link);
        assertThat(List.of(two.host.score(), two.guest.score())).containsOnly("0:0");
        two.begin();
    }

    @Test
    void aThirdIsToldThatTheRoomIsFull() {
        assertThat(two.join(two.host.room.link).room.card).contains("full");
    }

    @Test
    void theLinkWorksAnotherDayUntilItIsReplaced() {
        String link = two.host.room.link;
        two.host.press(VersusPresenter::toMenu);
        assertThat(two.host.url()).isEqualTo("versus/");
        VersusTab later = two.open(two.hostsBrowser, "versus/#hosting");
        assertThat(later.matchup.kind()).as("without this tab's consent").isEqualTo(Matchup.Kind.BOT);
        later.press(VersusPresenter::invite).inRoom(room -> room.open(null));
        assertThat(later.room.link).isEqualTo(link);
        two.await(() -> later.card.status() != null);
        later.inRoom(RoomPresenter::replaceLink);
        two.pass(10_000);
        assertThat(later.card.status()).isNull();
        assertThat(two.guest.room.card).contains("has replaced the link");
    }

    @Test
    void watchingTheReplayTakesBackThatOneIsReady() {
        two.begin().play(4000);
        two.guest.collapse();
        two.await(Screen.OVER);
        two.guest.press(VersusPresenter::start).press(VersusPresenter::watch);
        two.pass(700);
        two.host.press(VersusPresenter::start);
        two.pass(700);
        assertThat(List.of(two.host.screen, two.guest.screen)).containsExactly(Screen.OVER, Screen.REPLAY);
    }

    @Test
    void aFriendCannotSendInputsInThePlayersName() {
        two.begin();
        var drop = new FriendMessage.Moves(0, Side.FIRST, 5000, 0, List.of(new FriendMessage.Step(4000, 3)));
        two.guest.presenter.room().toHost().send(drop.encode());
        two.pass(400);
        assertThat(two.host.notices.text()).contains("makes no sense");
        assertThat(List.of(two.host.room.state, two.host.screen)).containsExactly(RoomState.OPEN, Screen.READY);
    }

    @Test
    void releasedMessagesKeepTheirMeaning() {
        VersusTab page = Friends.tellGuest(
                new FakeNetwork.Wires(1),
                Fixtures.text("versus-messages-2.txt").lines().toList());
        assertThat(page.notices.all()).containsExactly("The host is here.");
        assertThat(List.of(page.screen, page.score())).containsExactly(Screen.OVER, "1:0");
    }

    @Test
    void releasedMessagesAreWrittenAsTheyWereRead() {
        List<String> released = Fixtures.text("versus-messages-2.txt").lines().toList();
        assertThat(released)
                .map(message -> FriendMessage.decode(message).encode())
                .isEqualTo(released);
    }
}
