package masume.endless.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import masume.endless.protocol.Mirror;
import masume.page.FakeBrowser;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;

/** Worlds as releases have stored them. */
class StoredWorldTest {
    private final FakeInternet net = new FakeInternet(1);
    private final FakeBrowser browser = net.newBrowser();

    @Test
    void aWorldWithPatchesAndARoomOpensWhole() {
        Fixtures.entries("world-2.tsv")
                .forEach((key, value) ->
                        (key.startsWith("masume.") ? browser.storage : browser.database.entries).put(key, value));
        EndlessTab host = net.open(browser, FakeInternet.WORLD + "&x=44&y=44");
        net.pass(200);
        Mirror mirror = host.presenter.board().mirror();
        assertThat(List.of(mirror.owner(32, 40), mirror.owner(40, 40), mirror.flagger(49, 41)))
                .containsExactly(1, 2, 2);
        assertThat(host.openDialog().ranking)
                .extracting("points", "patches")
                .containsExactly(tuple(240, 1), tuple(240, 1));
        assertThat(host.goals.patches()).isOne();
        assertThat(host.presenter.board().minimap().tiles())
                .anyMatch(part -> part.tile().colour(5, 5) == 2);
        assertThat(host.room.link).endsWith("#room=20be70032593601ecb7a0793f06ee6a9");

        FakeBrowser friend = net.newBrowser();
        friend.storage.putAll(browser.storage);
        friend.storage.keySet().removeIf(key -> key.startsWith("masume.room."));
        assertThat(net.join(friend, host.room.link).name()).isEqualTo("あおい");
    }

    @Test
    void aWorldOfTheFirstReleaseTakesGuestsAndKeepsItsPlayer() {
        browser.database.entries.putAll(Fixtures.entries("release-1/indexed-db.tsv"));
        EndlessTab host = net.open(browser, "endless/?x=0&y=0").invite().inRoom(room -> room.open(null));
        int score = host.score;
        EndlessTab guest = net.join(host).menu(menu -> menu.rename("Aoi"));
        guest.lookAt(0, 0);
        net.pass(200);
        guest.flag(-20, 20);
        net.pass(200);
        host = host.reload().openDialog();
        assertThat(host.name() + " " + host.score + " " + host.cell(0, 0) + host.cell(-20, 20))
                .isEqualTo("ます " + score + " 0C");
        assertThat(score).isPositive();
        assertThat(browser.database.entries.get("default/player")).startsWith("p2.");
    }
}
