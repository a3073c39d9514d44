package masume.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.page.replay.PlayerKeys;
import masume.page.replay.ReplayPlayer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayPlayerTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final FakeReplayBar bar = new FakeReplayBar();
    private final ReplayPlayer player =
            new ReplayPlayer(new PlainPage(browser, "").environment, bar, () -> this.player.close());

    @BeforeEach
    void openAMinuteAtItsMiddle() {
        player.open(60_000, millis -> {});
        player.seek(30_000);
    }

    private void press(String key) {
        assertThat(PlayerKeys.press(key, false, player)).isTrue();
        browser.pass(16);
    }

    @ParameterizedTest
    @CsvSource({
        "arrowleft, 25000",
        "arrowright, 35000",
        "j, 20000",
        "l, 40000",
        "home, 0",
        "end, 60000",
        "7, 42000",
        "７, 42000",
        "., 30017",
        "',', 29983"
    })
    void theKeysOfAVideoPlayerSeek(String key, int position) {
        press("k");
        press(key);
        assertThat(bar.position).isEqualTo(position);
    }

    @Test
    void otherKeysAreLeftAlone() {
        assertThat(List.of("tab", "f5", "x", "-")).noneMatch(key -> PlayerKeys.press(key, false, player));
    }

    @Test
    void aHeldSpaceTogglesOnce() {
        press(" ");
        PlayerKeys.press(" ", true, player);
        assertThat(bar.playing).isFalse();
    }

    @Test
    void speedStopsAtItsLimits() {
        List.of(">", ">", ">", ">", "<").forEach(this::press);
        assertThat(bar.speedPercent).isEqualTo(400);
        List.of("<", "<", "<", "<", "<", ">").forEach(this::press);
        assertThat(bar.speedPercent).isEqualTo(50);
    }

    @Test
    void timeStandsWhileTheBarIsHeldEvenAtItsEnd() {
        player.setHeld(true);
        browser.pass(1000);
        assertThat(bar.position).isEqualTo(30_000);
        player.seek(60_000);
        browser.pass(5000);
        assertThat(bar.open).isTrue();
        player.setHeld(false);
        browser.pass(1000);
        assertThat(bar.open).isFalse();
    }

    @Test
    void escapeLeaves() {
        press("escape");
        assertThat(bar.open).isFalse();
    }
}
