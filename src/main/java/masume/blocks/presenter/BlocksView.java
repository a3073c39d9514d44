package masume.blocks.presenter;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Callouts;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.saves.PersonalBests;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;
import org.jspecify.annotations.Nullable;

/** What the falling-block page can show and play. */
public interface BlocksView extends Callouts.View {
    enum Screen {
        READY,
        /** The game is in sight and about to begin. */
        COUNTDOWN,
        PLAYING,
        /** Playing, while full rows blink. */
        CLEARING,
        PAUSED,
        OVER,
        REPLAY
    }

    enum Focus {
        FIELD,
        START,
        CONTINUE,
        AGAIN
    }

    ReplayPlayer.View replayBar();

    void use(Preferences preferences);

    void showMode(Mode mode, Message title);

    /** The figures are always the game's. On the menu, the field shows the demo, if there is one. */
    void draw(Screen screen, Game game, @Nullable Game demo, Effects effects);

    /** So many beats are left. At zero, play begins. */
    void showBeat(int left);

    /** How many milliseconds a race is behind the best one, or null if there is nothing to compare. */
    void showPace(@Nullable Integer behind);

    /** Something has happened in the game that is being played. */
    void sound(GameEvent event, Game game);

    void setAudible(boolean audible);

    void showAdvice(List<Message> strokes);

    void showBests(PersonalBests.Table table);

    void offerToContinue(boolean offered);

    void showWaiting(List<WaitingGame> games);

    void showEnding(GameSummary ending);

    void focus(Focus target);
}
