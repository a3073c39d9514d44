package masume.mines.presenter;

import java.util.List;
import masume.mines.Game;
import masume.mines.Size;
import masume.page.Message;
import masume.page.ReplayPlayer;
import masume.page.WaitingGame;
import org.jspecify.annotations.Nullable;

/** What the Minesweeper page can show. */
public interface MinesView {
    TableView table();

    ReplayPlayer.View replayBar();

    /** All that Java knows of the mode. Its look comes from CSS. */
    boolean isFlagMode();

    void useLook(String skin, boolean large);

    /** Another round is in sight. It starts in open mode. */
    void showBoard(Size size, Message name);

    /** What the button for the next game says. */
    void showWayOn(Message label);

    void showCounters(Game game);

    void showTime(int millis);

    void showPaused(boolean paused);

    void showTools(boolean shown);

    void showOddsSwitch(boolean on);

    /** The place is for screen readers, which cannot find a highlight. */
    void showAdvice(@Nullable Message advice, @Nullable Message place);

    void showEnding(@Nullable Ending ending);

    void showVerdict(Message verdict);

    void showWaiting(List<WaitingGame> games);

    void showRecords(Records.Overview overview);

    void closeDialogs();

    void focusBoard();

    void focusResume();
}
