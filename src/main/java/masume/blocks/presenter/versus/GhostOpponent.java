package masume.blocks.presenter.versus;

import java.util.function.Consumer;
import masume.blocks.Game;
import masume.blocks.play.Playback;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.presenter.saves.LastGame;
import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Race;
import masume.blocks.versus.Side;
import masume.core.Figures;
import masume.core.Refusal;
import masume.core.WorkQueue;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.saves.SaveSlot;
import masume.page.saves.SaveSlots;
import org.jspecify.annotations.Nullable;

/** Races against a sprint's replay, as often as the player likes. Pieces that are known in advance set no records. */
final class GhostOpponent implements Opponent {
    private final Environment page;
    private final Arena arena;
    private final Playback replay;
    private final SaveSlot<Replay> slot;
    private Race race;
    private boolean begun;

    private GhostOpponent(Environment page, Arena arena, Playback replay, SaveSlot<Replay> slot, @Nullable Run own) {
        this.page = page;
        this.arena = arena;
        this.replay = replay;
        this.slot = slot;
        race = own == null ? new Race(replay) : new Race(replay, own);
        begun = own != null;
    }

    /** Works through the replay, and through the player's own race against it if one was left, and hands the opponent over. */
    static void open(Environment page, Arena arena, LongWork opening, Replay raced, Consumer<Opponent> ready) {
        if (!raced.setup().mode().isSprint()) {
            throw new Refusal("versus.race.no-sprint");
        }
        SaveSlot<Replay> slot = new SaveSlots<>(page, new RaceSaves())
                .slot(RaceSaves.slotOf(raced) + (page.isEmbedded() ? ".embed" : ""));
        Replay saved = slot.load();
        var ghost = new Playback(raced);
        Playback own = saved == null || !saved.hasInput() ? null : new Playback(saved);
        var jobs = new WorkQueue();
        jobs.add(ghost);
        if (own != null) {
            jobs.add(own);
        }
        opening.openLink(
                jobs, () -> ready.accept(new GhostOpponent(page, arena, ghost, slot, own == null ? null : own.end())));
    }

    @Override
    public void show() {
        present();
        if (race.isOver()) {
            arena.show(
                    Screen.OVER,
                    resultCard()
                            .startingWith(Message.of("versus.rematch"))
                            .with(Control.REVIEW, Control.SHARE, Control.MENU));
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

    private static Message resultOf(Game game) {
        return Race.isFinished(game)
                ? Message.of("site.as-typed", timeOf(game))
                : Message.of("versus.race.lines", game.tally().lines());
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
            save();
            LastGame.keep(page, race.run(Side.FIRST).replay());
            show();
            Game own = race.run(Side.FIRST).game();
            page.embeddingPage().ended(race.winner() == Side.FIRST, own.tally().score(), own.millis());
        }
    }

    @Override
    public void pause() {
        if (arena.isRunning()) {
            save();
            show();
        }
    }

    /** Of two tabs with one race, the one that has come further counts. */
    private void save() {
        Replay own = race.run(Side.FIRST).replay();
        Replay others = slot.isOutdated() ? slot.peek() : null;
        if (own.hasInput() && (others == null || own.millis() >= others.millis())) {
            slot.load();
            slot.save(own.encode());
        }
    }

    @Override
    public SharedResult result() {
        Run own = race.run(Side.FIRST);
        return new SharedResult(
                Message.of("versus.race.shared", resultOf(own.game()), resultOf(race.target())),
                "blocks",
                own.replay().encode());
    }
}
