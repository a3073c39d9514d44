package masume.blocks.presenter.versus;

import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Callouts;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Meter;
import masume.page.Tone;
import masume.page.replay.ReplayPlayer;
import masume.room.InvitationView;

/** What the versus page can show and play. */
public interface VersusView extends Callouts.View {
    enum Screen {
        READY,
        COUNTDOWN,
        PLAYING,
        PAUSED,
        OVER,
        REPLAY
    }

    /** One field, with all that goes with it. */
    record Half(Game game, Effects effects, Meter meter, Effort effort) {}

    ReplayPlayer.View replayBar();

    InvitationView invitation();

    void use(Preferences preferences);

    void showScreen(Screen screen);

    /** Who plays, and for what. */
    void showMatchup(Matchup matchup);

    /** Over the player's field, on every screen on which nothing moves. */
    void showCard(Card card);

    /** The highest level of the bot that has lost a match here, or 0. */
    void showBeaten(int level);

    void showRecords(MatchRecords.Table table);

    void draw(Half own, Half rival);

    /** So many beats are left. At zero, play begins. */
    void showBeat(int left);

    /** Something has happened in the player's game. */
    void sound(GameEvent event, Game game);

    void play(Tone tone);

    void setAudible(boolean audible);

    void closeInvitation();
}
