package masume.blocks.presenter.versus;

import masume.blocks.Game;
import masume.blocks.play.Playback;
import masume.blocks.play.Run;
import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Race;
import masume.blocks.versus.Side;
import masume.core.Figures;
import masume.page.Environment;
import masume.page.message.Message;

/** Races against a sprint's replay, as often as the player likes. Pieces that are known in advance set no records. */
final class GhostOpponent implements Opponent {
    private final Environment page;
    private final Arena arena;
    private final Playback replay;
    private Race race;
    private boolean begun;

    GhostOpponent(Environment page, Arena arena, Playback replay) {
        this.page = page;
        this.arena = arena;
        this.replay = replay;
        race = new Race(replay);
    }

    @Override
    public void show() {
        present();
        if (race.isOver()) {
            arena.show(
                    Screen.OVER,
                    resultCard().startingWith(Message.of("versus.rematch")).with(Control.SHARE, Control.MENU));
        } else if (begun) {
            arena.show(
                    Screen.PAUSED,
                    new Card(Message.of("blocks.paused"))
                            .startingWith(Message.of("blocks.resume"))
                            .with(Control.RESTART, Control.MENU));
        } else {
            Message goal = Message.of(
                    Race.isFinished(race.target()) ? "versus.race.goal" : "versus.race.open-goal",
                    timeOf(race.target()));
            arena.show(
                    Screen.READY,
                    new Card(Message.of("versus.race.name"), goal)
                            .startingWith(Message.of("blocks.start"))
                            .with(Control.MENU));
        }
    }

    private void present() {
        arena.present(
                race, Side.FIRST, Matchup.of(Matchup.Kind.RACE, Message.of("versus.race.ghost"), null, Side.FIRST));
    }

    private Card resultCard() {
        Game own = race.run(Side.FIRST).game();
        Game target = race.target();
        Side winner = race.winner();
        String outcome = winner == null ? "draw" : winner == Side.FIRST ? "won-race" : "lost-race";
        int lead = target.millis() - own.millis();
        Message margin = Race.isFinished(own) && Race.isFinished(target) && lead != 0
                ? Message.of(lead > 0 ? "versus.race.ahead" : "versus.race.behind", Figures.decimal(Math.abs(lead), 3))
                : Card.NO_NOTE;
        return new Card(Message.of("versus.outcome." + outcome), margin)
                .withRow("blocks.time", timeOf(own), timeOf(target))
                .withRow(
                        "blocks.lines",
                        "" + own.tally().lines(),
                        "" + target.tally().lines())
                .withRow(
                        "blocks.speed",
                        Effort.of(own).piecesPerSecond(),
                        Effort.of(target).piecesPerSecond());
    }

    private static String timeOf(Game game) {
        return Race.isFinished(game) ? Figures.clock(game.millis(), 3) : "–";
    }

    @Override
    public void start() {
        if (race.isOver() || !begun) {
            restart();
        } else {
            arena.countIn(0);
        }
    }

    @Override
    public void restart() {
        race = new Race(replay);
        begun = true;
        present();
        arena.countIn(0);
        page.embeddingPage().started();
    }

    @Override
    public void follow(int millis) {
        race.follow(millis);
        if (race.isOver()) {
            show();
            Game own = race.run(Side.FIRST).game();
            page.embeddingPage().ended(race.winner() == Side.FIRST, own.tally().score(), own.millis());
        }
    }

    @Override
    public void pause() {
        if (arena.isRunning()) {
            show();
        }
    }

    @Override
    public SharedResult result() {
        Run own = race.run(Side.FIRST);
        return new SharedResult(
                Message.of("versus.race.shared", timeOf(own.game()), timeOf(race.target())),
                "blocks",
                own.replay().encode());
    }
}
