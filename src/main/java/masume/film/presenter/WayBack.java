package masume.film.presenter;

import masume.page.Address;
import masume.page.Environment;
import masume.page.Timer;

/**
 * Leaves the film after one press of Back. Browsers drop old entries from a full history and do not tell which, so the
 * way cannot be counted: it goes back an entry at a time, until the page is left or there is none.
 */
final class WayBack {
    /** A step that has had no effect for so long had nowhere to go. */
    private static final int PATIENCE_MILLIS = 600;

    private final Environment page;
    private final Timer timer;
    private boolean underWay;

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
        timer.after(0, this::step);
    }

    private void step() {
        timer.after(PATIENCE_MILLIS, this::goToReferrer);
        page.address().back();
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
