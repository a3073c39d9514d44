package masume.film.web;

import masume.browser.Dom;
import masume.browser.Host;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Timer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The real address bar. Inside a frame it is out of reach, and nothing is written. */
final class AddressBar {
    /** Chromium allows 200 same-page navigations in 10 s. This allows 143, and the fastest scene needs 100. */
    private static final int MIN_GAP_MILLIS = 70;

    private final Setting keepHistory = new Setting("film.keep-history");
    private final Timer cooldown = new Timer();
    private final Runnable onForeignHash;
    private @Nullable String waiting;
    private boolean writing;
    private String written = "";
    private String lastSeen = Location.current().getHash();

    AddressBar(Runnable onForeignHash) {
        this.onForeignHash = onForeignHash;
        if (Page.parameters().keyword("history", "keep") != null) {
            keepHistory.override("on");
        }
        Dom.on(Window.current(), "hashchange", event -> noticeForeignHash());
        Dom.on(Window.current(), "popstate", event -> noticeForeignHash());

        for (HTMLElement link : Dom.all("a")) {
            Dom.on(link, "click", event -> clear());
        }
    }

    void write(String frame) {
        if (Host.isFramed() || noticeForeignHash()) {
            return;
        }
        waiting = frame;
        if (!cooldown.isPending()) {
            flush();
        }
    }

    /** Assigning an empty hash would leave a "#" behind, and in Firefox can take over a link that was just clicked. */
    void clear() {
        waiting = null;
        written = "";
        if (!Host.isFramed()) {
            Page.dropFragment();
            lastSeen = Location.current().getHash();
        }
    }

    private void flush() {
        String frame = waiting;
        waiting = null;
        if (frame == null || frame.equals(written) || noticeForeignHash()) {
            return;
        }
        cooldown.after(MIN_GAP_MILLIS, this::flush);
        writing = true;
        try {
            if (keepHistory.isOn()) {
                Location.current().replace("#" + frame);
            } else {
                Location.current().setHash(frame);
            }
            written = frame;
        } catch (RuntimeException overTheBrowsersCap) {
            // The drawn bar has shown the frame, and the next one may get through.
            written = "";
        }
        writing = false;
        lastSeen = Location.current().getHash();
    }

    /** The film's own writes fire the same events as Back does, so only the hash itself tells them apart. */
    private boolean noticeForeignHash() {
        String hash = Location.current().getHash();
        if (writing || hash.equals(lastSeen)) {
            return false;
        }
        lastSeen = hash;
        waiting = null;
        written = "";
        onForeignHash.run();
        return true;
    }
}
