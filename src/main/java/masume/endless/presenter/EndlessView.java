package masume.endless.presenter;

import java.util.List;
import masume.endless.protocol.Place;
import masume.page.Message;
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

    boolean prefersStillness();

    void draw(@Nullable Place cursor);

    /** The mirror has changed. The next frame follows. */
    void cellsChanged();

    void showPointer(int player, Message name, Place cell);

    /** Points have been won or lost at this point of the canvas. */
    void showGain(int points, Place point);

    /** Beside a bounded board, they cover none of it. */
    void dockControls(boolean docked);

    void showState(State state);

    void showWhere(Message where);

    /** What the dialogs offer: a server's features, and a way to the main board. */
    void showPlace(boolean shared, boolean awayFromMainBoard);

    void showBoardFacts(boolean owner, int idleDays);

    void showScore(int points, int streak, int multiplier);

    /** Zero hides it. */
    void showFrozen(int seconds);

    void showPlayers(int count);

    /** Null hides it. */
    void showSafeCells(@Nullable Message left);

    void showOwnName(String name, Message fallback);

    record Rank(Message name, int points, boolean own) {}

    void showRanking(boolean today, List<Rank> ranks);

    void showEarlierCodes(List<String> codes);

    void showOtherWorlds(List<String> names);

    /** To give up one's own board is to delete it. */
    record MyBoard(String title, boolean own, Message facts, Runnable goThere, Runnable giveUp) {}

    void showMyBoards(List<MyBoard> boards);

    void returnToBoards();

    void showTutorial(boolean shown);

    void clearCodeField();

    void returnToLogIn();

    void ask(Message question, Runnable ifConfirmed);

    boolean isDialogOpen();
}
