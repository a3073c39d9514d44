package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.film.Film;
import masume.testing.Eventually;
import masume.testing.Pages;
import masume.testing.StaticHost;
import org.htmlunit.WebClient;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.javascript.host.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** HtmlUnit has no WebAssembly, so all of this runs on the JavaScript build, by the loader's own fallback. */
class HtmlUnitIT {
    private final StaticHost host = new StaticHost();
    private final WebClient client = new WebClient();
    private HtmlPage page;

    @AfterEach
    void close() {
        client.close();
        host.close();
    }

    private void open(String path) throws IOException {
        client.setCssErrorHandler(new org.htmlunit.SilentCssErrorHandler());
        page = client.getPage(host.url(path));
        Eventually.passes(() -> assertThat(page.getDocumentElement().getAttribute("data-engine"))
                .isEqualTo("js"));
    }

    private HtmlElement find(String selector) {
        return page.querySelector(selector);
    }

    private String state() {
        return page.getBody().getAttribute("data-state");
    }

    private String style(String selector, String property) {
        page.clearComputedStyles();
        return page.executeJavaScript("getComputedStyle(document.querySelector('" + selector + "'))." + property)
                .getJavaScriptResult()
                .toString();
    }

    @Test
    void minesweeperIsWon() throws IOException {
        open("mines/" + Pages.board(".*./.../..."));
        find(Pages.cell(0, 2)).click();
        find(Pages.cell(1, 0)).rightClick();
        assertThat(find("#countFlag").getTextContent()).isEqualTo("1");
        assertThat(find("#countRest").getTextContent()).isEqualTo("2");
        assertThat(find(Pages.cell(1, 0)).getTextContent()).isEqualTo("▽");
        find(Pages.cell(1, 1)).click();
        assertThat(state()).isEqualTo("win");
        assertThat(find("#msg").isDisplayed()).isTrue();
    }

    @Test
    void minesweeperIsLostAndTheMessageDismissed() throws IOException {
        open("mines/" + Pages.board(".*./.../..."));
        find(Pages.cell(0, 2)).click();
        find(Pages.cell(1, 0)).click();
        assertThat(state()).isEqualTo("lose");
        assertThat(find("td.exploded").getTextContent()).isEqualTo("●");
        find("#msg").click();
        assertThat(find("#msg").isDisplayed()).isFalse();
    }

    @Test
    void theRingOfSentinelsIsThereAndHidden() throws IOException {
        open("mines/?width=4&height=3&mines=2");
        assertThat(page.querySelectorAll("#board tr")).hasSize(5);
        assertThat(page.querySelectorAll("#board td"))
                .hasSize(30)
                .filteredOn(cell -> cell.isDisplayed())
                .hasSize(12);
        assertThat(page.querySelectorAll("#board [style], #board [hidden]")).isEmpty();
    }

    @Test
    void flagModeIsRestyledByCssAlone() throws IOException {
        open("mines/" + Pages.board(".*./.../..."));
        assertThat(find("#rdoFlag").hasAttribute("disabled")).isTrue();
        find(Pages.cell(0, 2)).click();
        assertThat(style("#board", "backgroundColor")).isEqualTo("rgb(96, 96, 96)");
        String before =
                find("#header").asXml() + find("#body").asXml() + page.getBody().getAttribute("class");
        find("#lblFlag").click();
        assertThat(style("#board", "backgroundColor")).isEqualTo("rgb(0, 136, 0)");
        assertThat(find("#header").asXml()
                        + find("#body").asXml()
                        + page.getBody().getAttribute("class"))
                .isEqualTo(before);
        find(Pages.cell(0, 0)).click();
        assertThat(find("#countFlag").getTextContent()).isEqualTo("1");
    }

    @Test
    void blocksIsPlayedByKeys() throws IOException {
        open("blocks/?seed=1");
        find("#start").click();
        find("#well").type('p');
        assertThat(state()).isEqualTo("paused");
        find("#well").type('p');
        for (int piece = 0; piece < 30 && !state().equals("over"); piece++) {
            find("#well").type(' ');
            page.getEnclosingWindow().<Window>getScriptableObject().animateAnimationsFrames();
        }
        assertThat(state()).isEqualTo("over");
    }

    @Test
    void theFilmIsWrittenToTheHash() throws IOException {
        open("film/");
        var film = new Film();
        Set<String> frames = IntStream.range(0, 856)
                .mapToObj(number -> "#" + film.still(number).text())
                .collect(Collectors.toSet());
        var seen = new HashSet<String>();
        Eventually.until("three frames have been in the hash", () -> {
            seen.add(page.executeJavaScript("decodeURIComponent(location.hash)")
                    .getJavaScriptResult()
                    .toString());
            return seen.size() >= 3;
        });
        assertThat(frames).containsAll(seen);
    }
}
