package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.page.Address;
import org.junit.jupiter.api.Test;

class SnippetTest {
    private static Snippet mines(String level) {
        return new Snippet(
                "https://a.example/",
                "mines",
                "Minesweeper",
                520,
                List.of(new Address.Pair("level", level), new Address.Pair("lang", "")));
    }

    @Test
    void theElementHasAnAttributeForEachChoiceThatWasMade() {
        assertThat(mines("expert").withScript()).isEqualTo("""
                <script src="https://a.example/embed.js" async></script>
                <masume-game piece="mines" level="expert" title="Minesweeper"></masume-game>""");
    }

    @Test
    void aPlainFrameHasThemAsParameters() {
        assertThat(mines("expert").asFrame())
                .contains("src=\"https://a.example/mines/index.html?embed=1&amp;level=expert\"", "height=\"520\"");
    }
}
