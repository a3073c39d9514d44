package masume.page.tab;

import java.util.function.Consumer;

/** Tells when the player can no longer see the page, or has turned to something else, and how they want to see it. */
public interface PageVisibility {
    boolean isHidden();

    /** They have asked their system for less motion. */
    boolean prefersStillness();

    /** The tab was hidden or is being left, or the frame was scrolled out of sight. */
    void onHidden(Runnable listener);

    /** The opposite, which includes a page that Back has restored. */
    void onShown(Runnable listener);

    /** Told whether the window has the focus now. */
    void onFocusChange(Consumer<Boolean> listener);

    /** Another page has been asked for, and may be slow to come. */
    void onLeaving(Runnable listener);

    /** The page is gone: for good, or into the cache from which Back restores it. */
    void onLeft(Runnable listener);

    void onRestored(Runnable listener);
}
