package masume.endless.presenter.play;

import masume.endless.protocol.Place;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What the endless page can show. */
public interface EndlessView {
    enum State {
        CONNECTING,
        LOCAL,
        ONLINE,
        OFFLINE
    }

    /** The canvas in CSS pixels, and the device pixels in each. */
    record Viewport(int width, int height, double density) {}

    /** Asking costs a layout, so it is done once a frame. */
    Viewport measure();

    void draw(@Nullable Place cursor);

    /** The mirror has changed. The next frame follows. */
    void cellsChanged();

    /** The player's own flags need no sign. */
    void showOwnId(int player);

    void showPing(boolean possible, boolean armed);

    /** Points have been won or lost at this point of the canvas. */
    void showGain(int points, Place point);

    /** Beside a bounded board, they cover none of it. */
    void dockControls(boolean docked);

    void showState(State state);

    void showWhere(Message where);

    /** What the page offers: a server's features, a guest's, a way to the main board, and an invitation. */
    void showPlace(boolean shared, boolean guest, boolean awayFromMainBoard, boolean mayInvite);

    void showScore(int points, int streak, int multiplier);

    /** Zero hides it. */
    void showFrozen(int seconds);

    void showPlayers(int count);

    /** Null hides it. */
    void showSafeCells(@Nullable Message left);

    void showGoals(Goals.Progress progress);

    /** Asked for on every frame. The words depend on whether it points at a cell. */
    void showTutorial(Tutorial.Step step, boolean pointing);

    boolean isDialogOpen();
}
