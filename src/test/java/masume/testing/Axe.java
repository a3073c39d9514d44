package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.util.List;

/** An audit of the open page by axe. */
public final class Axe {
    private Axe() {}

    /** Each as its rule and its element. */
    public static List<String> violations(Browser browser) {
        browser.await("document.getAnimations().every(it => it.playState !== 'running')");
        // Over the paper's faint ruling, axe would leave the contrast of every text unjudged.
        Pages.restyle(browser, "html { background: var(--paper) }");
        var results = new AxeBuilder()
                .withTags(List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"))
                .setLegacyMode(true)
                .disableIframeTesting()
                .analyze(browser.driver);
        assertThat(results.getPasses()).isNotEmpty();
        return results.getViolations().stream()
                .flatMap(rule -> rule.getNodes().stream().map(node -> rule.getId() + " " + node.getTarget()))
                .toList();
    }
}
