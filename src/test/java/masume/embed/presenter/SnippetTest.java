package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.page.address.Urls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetTest {
    private static Snippet mines(String level) {
        return new Snippet(
                "https://a.example/",
                "mines",
                "",
                "Minesweeper",
                520,
                List.of(new Urls.Pair("level", level), new Urls.Pair("lang", "")));
    }

    @Test
    void theElementHasAnAttributeForEachChoiceThatWasMade() {
        assertThat(mines("expert").code(Snippet.Kind.GAME)).isEqualTo("""
                <script src="https://a.example/embed.js" async></script>
                <masume-game piece="mines" level="expert" title="Minesweeper">\
                <a rel="alternate" href="https://a.example/mines/?level=expert">Minesweeper</a></masume-game>""");
    }

    @Test
    void aPlainFrameHasThemAsParameters() {
        assertThat(mines("expert").code(Snippet.Kind.FRAME))
                .contains("src=\"https://a.example/mines/index.html?embed=1&amp;level=expert\"", "height=\"520\"");
    }

    @Test
    void aLinkStaysTextAndKeepsItsQueryAndFragment() {
        var snippet = new Snippet(
                "https://a.example/",
                "learn",
                "https://b.example/learn/?lang=ja#text=\"><b>",
                "Puzzle",
                460,
                List.of());

        assertThat(snippet.markup(Snippet.Kind.GAME))
                .startsWith("<masume-game link=\"https://b.example/learn/?lang=ja#text=&quot;&gt;&lt;b&gt;\"");
        assertThat(snippet.code(Snippet.Kind.FRAME))
                .contains("src=\"https://a.example/learn/index.html?embed=1&amp;lang=ja#text=&quot;&gt;&lt;b&gt;\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://a.example/masume/learn/#text=a/b       | learn
            Sprint 1:02　https://a.example/blocks/#replay= | blocks
            HTTPS://A.EXAMPLE/Mines/index.html?seed=a/b    | mines
            file:///site/drill/index.html#fumen=v115@v/h   | drill
            https://a.example/film                         | film
            https://film                                   | ''
            learn                                          | ''
            """)
    void aPastedLinkNamesItsPage(String pasted, String page) {
        assertThat(PastedLink.pageOf(PastedLink.foundIn(pasted, "https://a.example/")))
                .isEqualTo(page);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<%s>",
                "[this](%s)",
                "「%s」。",
                "<script src=\"https://a.example/embed.js\"></script> <masume-game link=\"%s\">"
            })
    void whatStandsAroundALinkIsLeftOut(String pattern) {
        String link = "https://a.example/learn/#text=(a)";

        assertThat(PastedLink.foundIn(pattern.formatted(link + "b"), "")).isEqualTo(link + "b");
    }

    @Test
    void aLinkMayLackItsScheme() {
        assertThat(PastedLink.foundIn("a.example/learn/#text=(a)", "")).isEqualTo("https://a.example/learn/#text=(a)");
    }
}
