package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.page.Address;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"beginner, 520", "expert, 760"})
    void aPlainFrameIsAsTallAsItsGameNeeds(String level, int height) {
        assertThat(mines(level).asFrame())
                .contains("mines/index.html?embed=1&amp;level=" + level + "\"", "height=\"" + height + "\"");
    }
}
