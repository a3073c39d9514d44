package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A fingertip on Chromium's touch screen. It has a width, so the browser treats it as it does a real one. */
public final class Finger {
    private static final int RADIUS = 14;

    private final Browser browser;
    private final Random aim = new Random(1);

    /** The finger's own time, in seconds. Its touches carry it, so a slow machine changes no gap between them. */
    private double time;

    public Finger(Browser browser) {
        this.browser = browser;
    }

    /** Touches an element anywhere on it, and checks that the tap has gone to that element. */
    public Browser tap(String selector) {
        double[] at = somewhereOn(selector);
        browser.js("""
                const it = document.querySelector(arguments[0]);
                window.landed = null;
                const type = it.matches('[data-action], [type=range]') ? 'pointerdown' : 'click';
                addEventListener(type, event => landed = event.composedPath().includes(it), {once: true});""", selector);
        tap(at[0], at[1]);
        browser.await("window.landed !== null");
        assertThat(browser.is("window.landed !== false"))
                .as("the tap on %s has gone to it", selector)
                .isTrue();
        return browser;
    }

    /** For a cell, whose own look tells whether it has acted. */
    public void tapCell(String selector) {
        double[] at = somewhereOn(selector);
        tap(at[0], at[1]);
    }

    public void tap(double x, double y) {
        time = Math.max(time + 1, browser.number("Math.max(Date.now(), performance.timeOrigin + 1000) / 1000"));
        touch(x, y);
    }

    /** As the second half of a double tap, whose first has led to this page. */
    public void tapAsThePageOpens(String selector) {
        double[] at = somewhereOn(selector);
        time = browser.number("performance.timeOrigin / 1000") + 0.15;
        touch(at[0], at[1]);
        browser.frames(3);
    }

    public void doubleTap(String selector) {
        double[] at = somewhereOn(selector);
        tap(at[0], at[1]);
        time += 0.15;
        touch(at[0], at[1]);
        browser.frames(3);
    }

    /** The long-press timer is stretched, so that a slow machine cannot turn the touch into one. */
    private void touch(double x, double y) {
        browser.js(
                "window.realTimeout = setTimeout; setTimeout = (action, millis) => realTimeout(action, millis === 500 ? 60000 : millis)");
        send("touchStart", x, y);
        browser.js("setTimeout = realTimeout");
        time += 0.05;
        send("touchEnd");
    }

    private void send(String type, double... xy) {
        List<Map<String, Object>> points = xy.length == 0
                ? List.of()
                : List.of(Map.of("x", xy[0], "y", xy[1], "radiusX", RADIUS, "radiusY", RADIUS));
        browser.cdp("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points, "timestamp", time));
    }

    /** Waits until the element takes input, scrolls to it if need be, and picks a point up to a pixel from its edge. */
    private double[] somewhereOn(String selector) {
        double across = aim.nextDouble();
        double down = aim.nextDouble();
        var point = new ArrayList<Number>();
        Eventually.until(
                selector + " can be touched",
                () -> point.addAll(browser.<List<Number>>js("""
                const it = document.querySelector(arguments[0]);
                if (!it || it.closest('[data-guarded]')) return [];
                for (const scrolls of [false, true]) {
                  if (scrolls) it.scrollIntoView({block: 'center', inline: 'center'});
                  const box = it.getBoundingClientRect(), edge = it.matches('td') ? 1 : 4;
                  const x = box.x + edge + (box.width - 2 * edge) * arguments[1], y = box.y + edge + (box.height - 2 * edge) * arguments[2];
                  if (it.contains(document.elementFromPoint(x, y))) return [x, y];
                }
                return [];""", selector, across, down)));
        return new double[] {point.get(0).doubleValue(), point.get(1).doubleValue()};
    }
}
