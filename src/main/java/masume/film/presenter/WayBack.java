package masume.film.presenter;

import masume.page.Environment;
import masume.page.address.Address;
import masume.page.time.Timer;

/**
 * Leaves the film after one press of Back. It goes back over the film's own entries until the page is left or there is no
 * entry. Browsers drop some from a full history, so where the browser does not count them, it takes one at a time.
 */
final class WayBack {
    /** A step that has had no effect for so long had nowhere to go. Safari on iOS does not say that a page is coming. */
    private static final int PATIENCE_MILLIS = 4000;

    private final Environment page;
    private final Timer timer;
    private boolean underWay;
    private int entriesSeen;

    WayBack(Environment page) {
        this.page = page;
        timer = new Timer(page.clock());
        page.address().onHistoryMove(() -> {
            if (underWay) {
                timer.after(0, this::step);
            }
        });
        page.visibility().onLeaving(this::stop);
        page.visibility().onLeft(this::stop);
    }

    boolean isUnderWay() {
        return underWay;
    }

    void begin() {
        underWay = true;
        // The one that the viewer has left, and the one that they have reached.
        entriesSeen = 2;
        timer.after(0, this::step);
    }

    private void step() {
        if (entriesSeen >= page.address().historyLength()) {
            goToReferrer();
            return;
        }
        int entries = Math.max(1, page.address().ownEntriesBehind());
        entriesSeen += entries;
        timer.after(PATIENCE_MILLIS, this::goToReferrer);
        page.address().back(entries);
    }

    private void stop() {
        underWay = false;
        timer.cancel();
    }

    private void goToReferrer() {
        Address address = page.address();
        boolean usable =
                address.referrer().startsWith("http") && !address.referrer().startsWith(address.resolve("."));
        address.load(usable ? address.referrer() : address.resolve("../index.html"));
    }
}
