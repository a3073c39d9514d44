package masume.room.web;

import masume.browser.SessionText;
import masume.room.Consent;

/** In {@code sessionStorage}. Where that is blocked, the question is asked again after a reload. */
final class TabConsent implements Consent {
    private static final String KEY = "masume.joined";

    @Override
    public boolean covers(String what) {
        return what.equals(SessionText.read(KEY));
    }

    @Override
    public void give(String what) {
        SessionText.write(KEY, what);
    }
}
