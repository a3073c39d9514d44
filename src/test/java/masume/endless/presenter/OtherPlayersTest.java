package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.IntStream;
import masume.endless.presenter.menu.MenuView;
import masume.endless.presenter.menu.MenuView.Marker.Kind;
import masume.endless.presenter.play.Camera;
import masume.endless.protocol.Badge;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import org.junit.jupiter.api.Test;

/** The others on the board. */
class OtherPlayersTest {
    private final FakeInternet net = new FakeInternet(1);
    private final EndlessTab host = net.host();
    private final EndlessTab guest = net.join(host);

    private MenuView.Marker marker() {
        net.pass(2200);
        assertThat(host.markers).hasSize(1);
        return host.markers.get(0);
    }

    @Test
    void aClickShowsAtItsCellAndThenRests() {
        guest.flag(9, 3);
        Camera camera = host.presenter.board().camera();
        var corner = new Place(camera.deviceX(9), camera.deviceY(3));
        assertThat(marker()).extracting("kind", "left", "top").containsExactly(Kind.CLICK, corner.x(), corner.y());
        assertThat(marker().kind()).isEqualTo(Kind.RESTING);
    }

    @Test
    void aFriendOutOfViewIsAnArrowOnTheFrameAndTheListLeadsThere() {
        guest.menu(menu -> menu.rename("Aoi"));
        guest.lookAt(host.presenter.board().camera().middleX(), -900_000_000);
        assertThat(marker()).extracting("kind", "left", "top", "sideOrAngle").containsExactly(Kind.ARROW, 320, 12, -90);
        assertThat(host.words(host.friends.get(0).name())).isEqualTo("Aoi");
        host.act(host.friends.get(0).goThere());
        assertThat(marker().kind()).isEqualTo(Kind.RESTING);
        guest.close();
        net.pass(200);
        assertThat(host.friends.size() + host.markers.size()).isZero();
        assertThat(host.mayPing).isFalse();
    }

    @Test
    void aPingOpensNothingAndReachesAFriendFarAway() {
        guest.lookAt(500, 0);
        net.pass(200);
        guest.act(guest.presenter.board()::togglePinging);
        guest.click(Request.Click.Kind.OPEN, 501, 1);
        assertThat(marker().kind()).isEqualTo(Kind.PING_ARROW);
        assertThat(host.notices.announced).isEqualTo("Player 2 points at (501, 1)");
        assertThat(guest.cell(501, 1)).isEqualTo('A');
        guest.flag(501, 1);
        net.pass(200);
        assertThat(guest.cell(501, 1)).isEqualTo('C');
    }

    @Test
    void aGuestsPatchIsInTheRankingAndTheirGoals() {
        Seeded.finish(guest, 40, 40, () -> net.pass(100));
        assertThat(host.reload().openDialog().ranking)
                .extracting("id", "patches")
                .containsExactly(tuple(2, 1), tuple(1, 0));
        assertThat(guest.goals.today()).isOne();
    }

    @Test
    void noTwoOfAFullRoomLookAlikeWithOrWithoutColour() {
        assertThat(IntStream.rangeClosed(1, 9).mapToObj(Badge::sign)).doesNotHaveDuplicates();
        assertThat(IntStream.rangeClosed(1, 9).mapToObj(Badge::colour)).doesNotHaveDuplicates();
        assertThat(IntStream.rangeClosed(1, 81).mapToObj(id -> Badge.sign(id) + Badge.colour(id)))
                .doesNotHaveDuplicates();
    }
}
