package masume.film.presenter;

import masume.page.Environment;
import masume.page.Setting;
import masume.page.Timer;
import org.jspecify.annotations.Nullable;

/** The real address bar. Inside a frame it is out of reach, and nothing is written. */
final class AddressBar {
    /** Chromium allows 200 same-page navigations in 10 s. This allows 143, and the fastest scene needs 100. */
    private static final int MIN_GAP_MILLIS = 70;

    private final Environment page;
    private final Setting<Boolean> keepHistory;
    private final Timer cooldown;
    private final Runnable onForeignHash;
    private @Nullable String waiting;
    private boolean writing;
    private String written = "";
    private String lastSeen;

    AddressBar(Environment page, Runnable onForeignHash) {
        this.page = page;
        this.onForeignHash = onForeignHash;
        keepHistory = page.settings().flag("film.keep-history", false);
        cooldown = new Timer(page.clock());
        lastSeen = page.address().fragment();
        if (page.parameters().keyword("history", "keep") != null) {
            keepHistory.override("on");
        }
        page.address().onFragmentChange(this::noticeForeignHash);
    }

    void write(String frame) {
        if (page.embeddingPage().exists() || noticeForeignHash()) {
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
        if (!page.embeddingPage().exists()) {
            page.parameters().dropFragment();
            lastSeen = page.address().fragment();
        }
    }

    /** A frame that the browser refuses has been shown in the drawn bar, and the next one may get through. */
    private void flush() {
        String frame = waiting;
        waiting = null;
        if (frame == null || frame.equals(written) || noticeForeignHash()) {
            return;
        }
        cooldown.after(MIN_GAP_MILLIS, this::flush);
        writing = true;
        written = page.address().assignFragment(frame, !keepHistory.get()) ? frame : "";
        writing = false;
        lastSeen = page.address().fragment();
    }

    /** The film's own writes fire the same events as Back does, so only the hash itself tells them apart. */
    private boolean noticeForeignHash() {
        String hash = page.address().fragment();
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
