package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser, with the few moves and questions that the tests need. Input is real input, not scripted events. */
public final class Browser implements AutoCloseable {
    public final RemoteWebDriver driver;

    private final Runnable afterQuit;

    public Browser(RemoteWebDriver driver, Runnable afterQuit) {
        this.driver = driver;
        this.afterQuit = afterQuit;
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(10));
    }

    public Browser open(String url) {
        driver.get(url);
        return started();
    }

    public Browser reload() {
        driver.navigate().refresh();
        return started();
    }

    public Browser started() {
        Eventually.until("the page has started", () -> engine() != null);
        return this;
    }

    public String engine() {
        return js("return document.documentElement && document.documentElement.getAttribute('data-engine')");
    }

    @SuppressWarnings("unchecked")
    public <T> T js(String script, Object... arguments) {
        return (T) driver.executeScript(script, arguments);
    }

    public double number(String expression) {
        return this.<Number>js("return " + expression).doubleValue();
    }

    public boolean is(String expression) {
        return js("return !!(" + expression + ")");
    }

    /** It may wait across a page load, during which Firefox answers with null. */
    public void await(String expression) {
        Eventually.until(expression, () -> Boolean.TRUE.equals(js("return !!(" + expression + ")")));
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    /** As it is seen: in the page's language alone. */
    public String text(String selector) {
        return js("var it = document.querySelector(arguments[0]); return it ? it.innerText.trim() : ''", selector);
    }

    public String style(String selector, String property) {
        return js(
                "return getComputedStyle(document.querySelector(arguments[0])).getPropertyValue(arguments[1])",
                selector,
                property);
    }

    public void awaitText(String selector, String part) {
        Eventually.passes(() -> assertThat(text(selector)).contains(part));
    }

    public String state() {
        return js("return document.body.getAttribute('data-state')");
    }

    public Browser awaitState(String state) {
        Eventually.passes(() -> assertThat(state()).isEqualTo(state));
        return this;
    }

    /** A click that is meant: the page's guard has lifted, and it is not the second of a double one. */
    public Browser click(String selector) {
        WebElement element = find(selector);
        Eventually.until(
                selector + " takes input",
                () -> this.<Boolean>js(
                        "dispatchEvent(new Event('pointercancel')); return !arguments[0].closest('[data-guarded], fieldset[disabled], dialog:not([open])')",
                        element));
        element.click();
        return this;
    }

    /** Presses a button that lies under More. */
    public Browser clickUnderMore(String selector) {
        return click("[data-more]:has(+ .more-items %s)".formatted(selector)).click(".more-items " + selector);
    }

    public Browser type(String selector, String text) {
        Eventually.until(selector + " is enabled", () -> find(selector).isEnabled());
        find(selector).clear();
        find(selector).sendKeys(text);
        return this;
    }

    public Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    public Browser press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
        return this;
    }

    /** One at a time, since a Space too many might press a button of the ending. */
    public Browser dropPiecesUntilOver() {
        Eventually.until(
                "the game is over",
                () -> state().equals("over") || press(" ").state().equals("over"));
        return this;
    }

    /** Lets so many frames be drawn. */
    public void frames(int count) {
        js(
                "var left = arguments[0]; return new Promise(function next(done) { left-- ? requestAnimationFrame(() => next(done)) : done(); })",
                count);
    }

    /** Runs something that ends in a copy, and returns what was copied. */
    public String copied(Runnable action) {
        js("navigator.clipboard.writeText = text => Promise.resolve(window.copied = text)");
        action.run();
        return js("return window.copied");
    }

    /** Runs something that ends in the share sheet, and returns the link under the line of text. */
    public String sharedLink(Runnable action) {
        js("navigator.share = data => Promise.resolve(window.shared = data.text)");
        action.run();
        return this.<String>js("return window.shared").lines().toList().get(1);
    }

    public String newTab() {
        return driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    }

    public String newWindow() {
        return driver.switchTo().newWindow(WindowType.WINDOW).getWindowHandle();
    }

    public Browser to(String handle) {
        driver.switchTo().window(handle);
        return this;
    }

    // The rest needs Chromium.

    public Map<String, Object> cdp(String command, Map<String, Object> parameters) {
        return ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    public void beforeEachPage(String script) {
        cdp("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** A replay that has run out leaves by itself after a moment, which a slow machine could miss. */
    public Browser keepReplaysOpen() {
        stretchTimersOf(700);
        return this;
    }

    /** On the pages that are opened from now on, a timer of just this length outlasts the test. */
    public void stretchTimersOf(int millis) {
        beforeEachPage("{ const real = setTimeout; setTimeout = (action, millis) => real(action, millis === " + millis
                + " ? 600000 : millis); }");
    }

    public void resize(int width, int height, boolean phone) {
        cdp(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
        cdp("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    }

    public void prefer(String feature, String value) {
        cdp("Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", feature, "value", value))));
    }

    /** The middle of an element, in the window. */
    public int[] middle(String selector) {
        List<Number> point = js(
                "var box = document.querySelector(arguments[0]).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                selector);
        return new int[] {point.get(0).intValue(), point.get(1).intValue()};
    }

    /** The type is Start, Move or End, with an x and a y for each finger that is down. */
    public void touch(String type, int... xy) {
        // A page takes an earlier one for the second half of a double tap.
        await("performance.now() > 400");
        var points = IntStream.range(0, xy.length / 2)
                .mapToObj(i -> Map.of("x", xy[2 * i], "y", xy[2 * i + 1], "id", i))
                .toList();
        cdp("Input.dispatchTouchEvent", Map.of("type", "touch" + type, "touchPoints", points));
    }

    public void tap(int... xy) {
        swipe(xy, 0, 0);
    }

    /** The long-press timer is stretched, so that a slow test machine cannot turn this touch into one. */
    public void swipe(int[] from, int right, int down) {
        js(
                "dispatchEvent(new Event('pointercancel')); window.realTimeout = setTimeout; setTimeout = (action, millis) => realTimeout(action, millis === 500 ? 60000 : millis)");
        touch("Start", from);
        js("setTimeout = realTimeout");
        for (int step = 1; step <= 5 && (right | down) != 0; step++) {
            touch("Move", from[0] + right * step / 5, from[1] + down * step / 5);
        }
        touch("End");
    }

    public double heapKilobytes() {
        cdp("HeapProfiler.collectGarbage", Map.of());
        return ((Number) cdp("Runtime.getHeapUsage", Map.of()).get("usedSize")).doubleValue() / 1024;
    }

    /** With the arrays that lie outside it, and whatever has not been collected yet. */
    public double heapMegabytesWithGarbage() {
        Map<String, Object> heap = cdp("Runtime.getHeapUsage", Map.of());
        return (((Number) heap.get("usedSize")).doubleValue() + ((Number) heap.get("backingStorageSize")).doubleValue())
                / (1 << 20);
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            afterQuit.run();
        }
    }
}
