package masume.mines.presenter;

import java.util.List;
import masume.mines.MinesGame;
import masume.mines.Size;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import masume.mines.presenter.table.Excerpt;
import masume.mines.presenter.table.TableView;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;
import org.jspecify.annotations.Nullable;

/** What the Minesweeper page can show. */
public interface MinesView {
    TableView table();

    ReplayPlayer.View replayBar();

    /** All that Java knows of the mode. Its look comes from CSS. */
    boolean isFlagMode();

    /** The theme is that of a chosen skin, or null to follow the site's. A quiet ending leaves the board in sight. */
    void useStyle(@Nullable String theme, boolean large, boolean quietEnding);

    /** In the settings. Each is empty if there is none. */
    void showPointerKeys(String open, String flag);

    /** Another round is in sight. It starts in open mode. */
    void showBoard(Size size, Message name);

    /** What the button for the next game says. */
    void showWayOn(Message label);

    /** The switch, which tells how the next board of this kind will be dealt. */
    void showNoGuess(boolean on);

    void showCounters(MinesGame game);

    void showTime(int millis);

    void showPaused(boolean paused);

    void showTools(boolean shown);

    void showOddsSwitch(boolean on);

    /** The line under the board. The place is for screen readers, which cannot find a highlight. */
    void showAdvice(@Nullable Message advice, @Nullable Message place);

    /** It gives way to advice. Null takes it away. */
    void showTutorial(Tutorial.@Nullable Prompt prompt);

    /** After the advice and in an ending. It goes with them. */
    void offerLesson(Message label, Runnable open);

    void showEnding(@Nullable Ending ending);

    /** The excerpt is of the position that the verdict speaks of. */
    void showVerdict(Message verdict, Excerpt excerpt);

    void offerNoGuess(boolean offered);

    void play(Tone tone);

    void showWaiting(List<WaitingGame> games);

    void showRecords(Records.Overview overview);

    void closeDialogs();

    void focusBoard();

    void focusResume();
}
