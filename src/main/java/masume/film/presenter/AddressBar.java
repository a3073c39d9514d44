package masume.film.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.film.Film;
import masume.page.Environment;
import masume.page.storage.Setting;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** The real address bar. Inside a frame it is out of reach, and nothing is written. */
final class AddressBar {
    /** Chromium allows 200 same-page navigations in 10 s. This allows 143, and the fastest scene needs 100. */
    private static final int MIN_GAP_MILLIS = 70;

    private final Environment page;
    private final Setting<Boolean> keepHistory;
    private final Timer cooldown;
    private final Film film;

    /** What the bar holds while nothing plays: a visitor's link, or nothing. */
    private final String link;

    private final WayBack wayBack;
    private final Runnable onTypedHash;

    /** The hashes other than frames that this page has had, to which Back can lead. */
    private final List<String> strangers = new ArrayList<>();

    private @Nullable String waiting;
    private boolean writing;
    private boolean reloading;
    private String written = "";
    private String lastSeen;

    AddressBar(Environment page, Programme programme, Runnable onTypedHash) {
        this.page = page;
        film = programme.film();
        link = programme.fragment();
        this.onTypedHash = onTypedHash;
        wayBack = new WayBack(page);
        keepHistory = page.settings().flag("film.keep-history", false);
        cooldown = new Timer(page.clock());
        lastSeen = page.address().fragment();
        if (page.parameters().keyword("history", "keep") != null) {
            keepHistory.override("on");
        }
        strangers.add("");
        strangers.add(lastSeen);
        page.address().onFragmentChange(this::noticeForeignHash);
        page.address().onHistoryMove(this::noticeMove);
        page.visibility().onRestored(() -> lastSeen = page.address().fragment());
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
        if (!page.embeddingPage().exists() && !wayBack.isUnderWay() && !noticeLink()) {
            if (!page.address().fragment().equals(link)) {
                page.address().rewrite(page.address().page() + page.address().query() + link);
            }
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
        // A link that stayed in the history would start its film anew when Back reached it.
        written = page.address().assignFragment(frame, !keepHistory.get() && !FilmLink.isOne(lastSeen)) ? frame : "";
        writing = false;
        lastSeen = page.address().fragment();
    }

    /** Back from one cleared hash to another changes nothing that {@link #noticeForeignHash} could see. */
    private void noticeMove() {
        if (!noticeForeignHash()
                && !writing
                && !cooldown.isPending()
                && lastSeen.isEmpty()
                && !page.embeddingPage().exists()) {
            wayBack.begin();
        }
    }

    /** The film's own writes fire the same events as Back does, so only the hash itself tells them apart. */
    private boolean noticeForeignHash() {
        if (noticeLink()) {
            return true;
        }
        String hash = page.address().fragment();
        if (wayBack.isUnderWay() || writing || hash.equals(lastSeen)) {
            return wayBack.isUnderWay();
        }
        lastSeen = hash;
        waiting = null;
        written = "";
        if (!page.embeddingPage().exists() && (strangers.contains(hash) || isFrame(hash))) {
            wayBack.begin();
        } else {
            strangers.add(hash);
            onTypedHash.run();
        }
        return true;
    }

    /** A link to another film has come into this very page, which then starts over with it. */
    private boolean noticeLink() {
        String hash = page.address().fragment();
        if (!reloading && !writing && !wayBack.isUnderWay() && !hash.equals(lastSeen) && FilmLink.isOne(hash)) {
            reloading = true;
            page.address().reload();
        }
        return reloading;
    }

    private boolean isFrame(String hash) {
        return film.hasFrame(page.address().decode(hash.substring(1)));
    }
}
