package masume.blocks.presenter.versus;

import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchPlayback;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.Work;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Shows a match's replay in the arena. After a link's or the last match's, it stays as the opponent, with what the moves have added up to. */
final class MatchViewer implements Opponent {
    private final Arena arena;
    private final MatchReplay replay;
    private final MatchPlayback playback;
    private final boolean isOwn;
    private final Runnable leave;
    private @Nullable MatchRound shown;

    /** The callback leads on to a match of the player's own. */
    MatchViewer(Arena arena, MatchReplay replay, boolean isOwn, Runnable leave) {
        this.arena = arena;
        this.replay = replay;
        this.isOwn = isOwn;
        this.leave = leave;
        playback = new MatchPlayback(replay);
    }

    /** To be done before anything is shown. */
    Work work() {
        return playback;
    }

    void play() {
        arena.setScreen(Screen.REPLAY);
        arena.player().open(playback.length(), millis -> {
            MatchPlayback.Moment moment = playback.at(millis);
            if (moment.round() != shown) {
                shown = moment.round();
                present(
                        shown,
                        playback.winsBefore(moment, replay.teller()),
                        playback.winsBefore(moment, replay.teller().other()));
            }
            arena.draw();
        });
    }

    private void present(MatchRound round, int wins, int rivalWins) {
        Message rival = RivalName.of(replay.bot());
        arena.present(
                round,
                replay.teller(),
                new Matchup(
                        Matchup.Kind.REPLAY,
                        Message.of(isOwn ? "versus.you" : "versus.sender"),
                        rival,
                        wins,
                        rivalWins));
    }

    @Override
    public void show() {
        Match match = playback.end();
        Side teller = replay.teller();
        present(match.latest(), match.wins(teller), match.wins(teller.other()));
        Card card = isOwn
                ? Card.afterRound(match, teller).startingWith(Message.of("versus.menu"))
                : new Card(Message.of("versus.score", match.wins(teller), match.wins(teller.other())))
                        .withFigures(match, teller)
                        .startingWith(Message.of("versus.your-turn"))
                        .with(Control.REVIEW, Control.WATCH, Control.SHARE);
        arena.show(Screen.OVER, card);
    }

    @Override
    public boolean isOwn() {
        return isOwn;
    }

    @Override
    public void start() {
        leave.run();
    }

    @Override
    public SharedResult result() {
        return SharedResult.of(playback.end(), replay.bot(), replay.teller());
    }
}
