package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    private static final List<String> PIECES = List.of("blocks", "mines", "endless", "film");

    @Test
    void everyValueHasADefault() throws IOException {
        Config config = Config.parse("title =\nurl =\ntrackers =", "https://a.example/b", PIECES);
        assertThat(config)
                .isEqualTo(new Config(
                        "Masume", "https://a.example/b/", "", "", config.trackers(), config.ice(), "", PIECES));
        assertThat(config.trackers().split(" ")).hasSize(3).allMatch(it -> it.startsWith("wss://"));
        assertThat(config.ice()).startsWith("stun:");
    }

    @Test
    void roomsUseTheHostsOwnServicesAndTheAboutPageNamesNoPassword() throws IOException {
        Config config = Config.parse(
                "trackers = wss://a.example、wss://b.example/x\nice = STUN:c.example:3478, turn:me:Secret@c.example",
                "",
                PIECES);
        assertThat(config.roomServices())
                .isEqualTo("wss://a.example, wss://b.example/x, stun:c.example:3478, turn:c.example");
        assertThat(config.servedByOwnServer().trackers()).isEqualTo("self");
    }

    @Test
    void roomsThatAreSwitchedOffStayOffOnTheServer() throws IOException {
        assertThat(Config.parse("trackers = None", "", PIECES)
                        .servedByOwnServer()
                        .hasRooms())
                .isFalse();
    }

    @Test
    void valuesAreReadAsPeopleSaveThem() throws IOException {
        Config config = Config.parse(
                "\ufeffTitle = マス目 \r\nOMIT = Blocks、 film\r\ncontact=me@example.org\r\nAccent = #1A73E8", "", PIECES);
        assertThat(config.accent()).isEqualTo("1a73e8");
        assertThat(config.title()).isEqualTo("マス目");
        assertThat(config.pieces()).containsExactly("mines", "endless");
        assertThat(config.contactLink()).isEqualTo("mailto:me@example.org");
    }

    @ParameterizedTest
    @CsvSource({
        "titel = x, titel",
        "url = example.org, url",
        "server = https://x, server",
        "omit = chess, chess",
        "trackers = udp://x:1, udp://x:1",
        "ice = turn:x.example:3478, USER:PASSWORD",
        "accent = blue, blue",
        "omit = blocks mines endless film, no piece"
    })
    void aMistakeIsNamed(String text, String named) {
        assertThatThrownBy(() -> Config.parse(text, "", PIECES))
                .hasMessageContaining("site.properties")
                .hasMessageContaining(named);
    }

    @Test
    void aPageOverTheLimitFailsTheBuild() {
        assertThatThrownBy(() -> PageWeights.check(List.of(new PageWeights.Weight("mines", 200 * 1024 + 1, 0))))
                .hasMessageContaining("mines");
    }

    @Test
    void publishingLeavesNothingStale(@TempDir Path folder) throws IOException {
        Publisher.replace(folder, Map.of("old/page.html", new byte[1], "README.md", new byte[1]));
        Publisher.replace(folder, Map.of("new.html", new byte[1]));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("README.md", "new.html");
    }
}
