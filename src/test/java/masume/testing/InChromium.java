package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a new tab of a shared Chromium, and a host of its own. No test may end on a page that has thrown. */
public abstract class InChromium {
    protected static Browser browser;

    private static String firstTab;

    protected StaticHost host;

    @BeforeEach
    void openTab() {
        // Started here and not for the class, so that without Chromium each test is reported as skipped.
        if (browser == null) {
            browser = Engine.CHROMIUM.start();
            firstTab = browser.driver.getWindowHandle();
        }
        host = new StaticHost();
        browser.to(firstTab).newTab();
    }

    @AfterEach
    void closeTabs() {
        if (host == null) {
            return;
        }
        boolean threw = false;
        for (String handle : browser.driver.getWindowHandles()) {
            if (!handle.equals(firstTab)) {
                threw |= browser.to(handle).count("#fatal:not([hidden])") > 0;
                browser.driver.close();
            }
        }
        host.close();
        assertThat(threw).as("a page threw").isFalse();
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    protected Browser open(String path) {
        return browser.open(host.url(path));
    }

    protected Browser inNewTab(Runnable opening) {
        Set<String> before = browser.driver.getWindowHandles();
        opening.run();
        Eventually.until(
                "a tab has opened", () -> browser.driver.getWindowHandles().size() > before.size());
        return browser.to(browser.driver.getWindowHandles().stream()
                        .filter(handle -> !before.contains(handle))
                        .findFirst()
                        .orElseThrow())
                .started();
    }
}
