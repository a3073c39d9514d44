package masume.page.message;

import org.jspecify.annotations.Nullable;

/** One notice at a time that says how something stands. */
public final class StandingNotice {
    private Notices.@Nullable Notice shown;

    public void replaceWith(Notices.Notice next) {
        dismiss();
        shown = next;
    }

    public void dismiss() {
        if (shown != null) {
            shown.dismiss();
            shown = null;
        }
    }
}
