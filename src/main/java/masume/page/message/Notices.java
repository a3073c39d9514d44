package masume.page.message;

/** Messages that float over the page. */
public interface Notices {
    @FunctionalInterface
    interface Notice {
        void dismiss();
    }

    interface Progress extends Notice {
        void show(int percent);
    }

    /** Has a bar, and a button that stops the work. */
    Progress progress(Message doing, Runnable stop);

    /** Stays until it is dismissed. While a dialog is open, it is shown there and goes with it. */
    Notice show(Message message);

    /** For what stays true after a dialog has closed. */
    Notice showOnPage(Message message);

    /** Goes by itself after a few seconds. */
    void flash(Message message);

    /** Has a button, and goes when that is pressed. */
    Notice offer(Message message, Message button, Runnable action);

    /** A new attempt makes what was said of the last one stale. */
    void clear();

    /** Tells screen readers alone. */
    void announce(Message message);
}
