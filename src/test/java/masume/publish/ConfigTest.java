package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {

    @Test
    void everyValueHasADefault() throws IOException {
        Config config = Config.parse("title =\nurl =\ntrackers =", Map.of("url", "https://a.example/b"), Pages.LIST);
        assertThat(config)
                .isEqualTo(new Config(
                        "Masume",
                        "",
                        "",
                        "https://a.example/b/",
                        "",
                        "",
                        "",
                        "",
                        config.trackers(),
                        config.ice(),
                        "",
                        true,
                        Set.of()));
        assertThat(config.trackers().split(" ")).hasSize(3).allMatch(it -> it.startsWith("wss://"));
        assertThat(config.ice()).startsWith("stun:");
    }

    @Test
    void roomsUseTheHostsOwnServicesAndTheAboutPageNamesNoPassword() throws IOException {
        Config config = Config.parse(
                "trackers = wss://a.example、wss://b.example/x\nice = STUN:c.example:3478, turn:me:Secret@c.example",
                Map.of(),
                Pages.LIST);
        assertThat(config.roomServices())
                .isEqualTo("wss://a.example, wss://b.example/x, stun:c.example:3478, turn:c.example");
        assertThat(config.servedByOwnServer().trackers()).isEqualTo("self");
    }

    @Test
    void roomsThatAreSwitchedOffStayOffOnTheServer() throws IOException {
        assertThat(Config.parse("trackers = None", Map.of(), Pages.LIST)
                        .servedByOwnServer()
                        .hasRooms())
                .isFalse();
    }

    @Test
    void valuesAreReadAsPeopleSaveThem() throws IOException {
        Config config = Config.parse(
                "\ufeffTitle = マス目 \r\nOMIT = Blocks、 film\r\ncontact=me@example.org\r\nAccent = #1A73E8",
                Map.of(),
                Pages.LIST);
        assertThat(config.accent()).isEqualTo("1a73e8");
        assertThat(config.title()).isEqualTo("マス目");
        assertThat(config.omitted()).containsExactlyInAnyOrder("blocks", "coach", "versus", "drill", "film", "studio");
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
        "home = javascript:alert(1), home",
        "stock = some, yes or no",
        "icon = img\\user.png, backslash",
        "omit = about, about",
        "omit = film/, studio",
        "omit = blocks mines endless film, no piece"
    })
    void aMistakeIsNamed(String text, String named) {
        assertThatThrownBy(() -> Config.parse(text, Map.of(), Pages.LIST))
                .hasMessageContaining("site.properties")
                .hasMessageContaining(named);
    }

    @ParameterizedTest
    @CsvSource({
        "mines, learn mines",
        "versus, versus",
        "mines/, mines",
        "blocks versus, blocks coach versus",
        "Article/, article"
    })
    void omitTakesPiecesAndSinglePages(String typed, String omitted) throws IOException {
        assertThat(Config.parse("omit = " + typed, Map.of(), Pages.LIST).omitted())
                .containsExactly(omitted.split(" "));
    }
}
