package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import masume.blocks.bot.BotPlayer;
import masume.blocks.bot.Skill;
import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchPlayback;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.core.Work;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.saves.SaveSlot;
import masume.page.saves.SaveSlots;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/** Matches against the bot. One that is under way is saved, for each level. */
final class BotOpponent implements Opponent {

    private final Environment page;
    private final Arena arena;
    private final LongWork opening;
    private final SaveSlots<MatchReplay> slots;
    private final Setting<Integer> level;
    private final Setting<Integer> beaten;

    /** Null on the menu. */
    private @Nullable Match match;

    /** That of the match, as another tab can change the setting. */
    private int matchLevel;

    /** This level has just been beaten for the first time, so the next one is offered in place of a rematch. */
    private boolean promoted;

    private @Nullable BotPlayer bot;

    /** Where the match is saved. Null on the menu, and for a match that is not saved. */
    private @Nullable SaveSlot<MatchReplay> slot;

    BotOpponent(Environment page, Arena arena, LongWork opening, Setting<Integer> level, Setting<Integer> beaten) {
        this.page = page;
        this.arena = arena;
        this.opening = opening;
        this.level = level;
        this.beaten = beaten;
        slots = new SaveSlots<>(page, new MatchSaves());
    }

    @Override
    public void show() {
        if (match == null) {
            showMenu();
            return;
        }
        present(match);
        if (match.latest().isOver()) {
            Card card = Card.afterRound(match, Side.FIRST).with(Control.MENU);
            arena.show(
                    Screen.OVER, promoted ? card.startingWith(Message.of("versus.next-level", matchLevel + 1)) : card);
        } else {
            arena.show(
                    Screen.PAUSED,
                    new Card(Message.of("blocks.paused"))
                            .startingWith(Message.of("blocks.resume"))
                            .with(Control.GIVE_UP, Control.MENU));
        }
    }

    private void showMenu() {
        arena.present(
                new MatchRound(0),
                Side.FIRST,
                Matchup.of(Matchup.Kind.BOT, Matchup.nameOfBot(level.get()), null, Side.FIRST));
        SaveSlot<MatchReplay> place = slotFor(level.get());
        boolean waiting = place != null && place.load() != null;
        arena.show(
                Screen.READY,
                new Card(Message.of("versus.name"), Message.of("versus.level." + level.get()))
                        .startingWith(Message.of(waiting ? "versus.back" : "blocks.start"))
                        .with(Control.LEVELS, Control.INVITE)
                        .with(LastMatch.exists(page), Control.LAST_MATCH));
    }

    private void present(Match shown) {
        arena.present(
                shown.latest(),
                Side.FIRST,
                Matchup.of(Matchup.Kind.BOT, Matchup.nameOfBot(matchLevel), shown, Side.FIRST));
    }

    /** Null in an embed and with a seed, whose matches must not take the place of the player's. */
    private @Nullable SaveSlot<MatchReplay> slotFor(int atLevel) {
        return page.isEmbedded() || page.parameters().seed() != null
                ? null
                : slots.refilledSlot(MatchSaves.slotOf(atLevel));
    }

    /** Makes the match in this slot the one that waits at its level, and returns that level; or 0 if there is none. */
    int bringBack(String name) {
        MatchReplay waiting = slots.holdsGame(name) ? slots.bringBack(name, "").load() : null;
        return waiting == null ? 0 : waiting.bot();
    }

    /** Goes back to the match that waits at this level, and tells whether one does. */
    boolean reopen(int chosen) {
        SaveSlot<MatchReplay> place = slotFor(chosen);
        MatchReplay saved = place == null ? null : place.load();
        if (place == null || saved == null) {
            return false;
        }
        var playback = new MatchPlayback(saved);
        Work settingAsideIfUnsound = () -> {
            try {
                return playback.step();
            } catch (Refusal cause) {
                place.setAsideUnreadable();
                throw cause;
            }
        };
        opening.run(Message.of("site.opening"), Message.of("store.set-aside"), settingAsideIfUnsound, () -> {
            match = playback.end();
            matchLevel = chosen;
            slot = place;
            show();
        });
        return true;
    }

    /** If another tab has played this match on, or to its end, shows that instead, and tells so. */
    private boolean tookNewerMatch() {
        boolean outdated = match != null && slot != null && slot.isOutdated();
        if (outdated) {
            match = null;
            show();
            page.notices().flash(Message.of(reopen(matchLevel) ? "saves.newer" : "saves.ended-elsewhere"));
        }
        return outdated;
    }

    @Override
    public void start() {
        page.parameters().drop("game");
        if (promoted) {
            promoted = false;
            match = null;
            level.choose("" + (matchLevel + 1));
        }
        if (tookNewerMatch() || (match == null && reopen(level.get()))) {
            return;
        }
        if (match == null || match.isOver()) {
            Integer linked = page.parameters().seed();
            if (match == null) {
                matchLevel = level.get();
                slot = slotFor(matchLevel);
            }
            match = new Match(linked == null ? page.entropy().seed() : linked);
            page.embeddingPage().started();
        } else if (match.latest().isOver()) {
            match.addRound();
        }
        MatchRound round = match.latest();
        bot = new BotPlayer(
                round.run(Side.SECOND),
                Skill.ofLevel(matchLevel),
                match.seed() + match.size(),
                () -> round.meter(Side.SECOND).waiting());
        present(match);
        arena.countIn(0);
    }

    @Override
    public void follow(int millis) {
        MatchRound round = requireNonNull(match).latest();
        requireNonNull(bot).playUntil(Math.min(millis, round.limit(Side.SECOND)));
        if (round.isOver()) {
            endRound(match);
        }
    }

    @Override
    public void pause() {
        if (match != null && arena.isRunning()) {
            save(match);
            show();
        }
    }

    @Override
    public void giveUp() {
        if (!tookNewerMatch() && match != null && !match.latest().isOver()) {
            match.latest().claim(Side.FIRST, MatchRound.Claim.FORFEIT);
            endRound(match);
        }
    }

    private void endRound(Match played) {
        boolean won = played.isOver() && played.leader() == Side.FIRST;
        if (won && matchLevel > beaten.get() && page.parameters().seed() == null) {
            beaten.choose("" + matchLevel);
            promoted = matchLevel < MatchReplay.HIGHEST_BOT;
        }
        save(played);
        show();
        if (played.isOver()) {
            LastMatch.keep(page, MatchReplay.encode(played, matchLevel, Side.FIRST));
            page.parameters().set("game", LastMatch.NAME);
            Effort effort = played.effort(Side.FIRST);
            page.embeddingPage().ended(won, effort.attack(), effort.millis());
            page.updates().offer();
        }
    }

    private void save(Match played) {
        if (slot != null && played.isOver()) {
            slot.clear();
        } else if (slot != null) {
            slot.save(MatchReplay.encode(played, matchLevel, Side.FIRST));
        }
    }

    @Override
    public @Nullable SharedResult result() {
        return match == null ? null : SharedResult.of(match, matchLevel, Side.FIRST);
    }
}
