package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNull;

import masume.blocks.bot.BotPlayer;
import masume.blocks.presenter.versus.Card.Control;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.BotSetting;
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
import org.jspecify.annotations.Nullable;

/** Matches against the bot. One that is under way is saved, for each choice of bot. */
final class BotOpponent implements Opponent {

    private final Environment page;
    private final Arena arena;
    private final LongWork opening;
    private final SaveSlots<MatchReplay> slots;
    private final BotChoice choice;

    /** Null on the menu. */
    private @Nullable Match match;

    /** Those of the match, as another tab can change the settings. */
    private String matchChoice = "";

    private BotSetting matchBot = new BotSetting(1);

    /** This level has just been beaten for the first time, so the next one is offered in place of a rematch. */
    private boolean promoted;

    private @Nullable BotPlayer bot;

    /** Where the match is saved. Null on the menu, and for a match that is not saved. */
    private @Nullable SaveSlot<MatchReplay> slot;

    BotOpponent(Environment page, Arena arena, LongWork opening, BotChoice choice) {
        this.page = page;
        this.arena = arena;
        this.opening = opening;
        this.choice = choice;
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
                    Screen.OVER,
                    promoted ? card.startingWith(Message.of("versus.next-level", matchBot.code() + 1)) : card);
        } else {
            arena.show(
                    Screen.PAUSED,
                    new Card(Message.of("blocks.paused"))
                            .startingWith(Message.of("blocks.resume"))
                            .with(Control.GIVE_UP, Control.MENU));
        }
    }

    private void showMenu() {
        SaveSlot<MatchReplay> place = slotFor(choice.name());
        MatchReplay waiting = place == null ? null : place.load();
        BotSetting next = waiting == null ? choice.botFor(choice.name()) : new BotSetting(waiting.bot());
        arena.present(
                new MatchRound(0),
                Side.FIRST,
                Matchup.of(Matchup.Kind.BOT, RivalName.of(next.code()), null, Side.FIRST));

        arena.show(
                Screen.READY,
                new Card(
                                Message.of("versus.name"),
                                Message.of("versus.level." + choice.name(), next.skill(), next.piecesPerMinute()))
                        .startingWith(Message.of(waiting != null ? "versus.back" : "blocks.start"))
                        .with(Control.LEVELS, Control.INVITE)
                        .with(!page.isEmbedded(), Control.SHOW_RECORDS));
    }

    private void present(Match shown) {
        arena.present(
                shown.latest(),
                Side.FIRST,
                Matchup.of(Matchup.Kind.BOT, RivalName.of(matchBot.code()), shown, Side.FIRST));
    }

    /** Null in an embed and with a seed, whose matches must not take the place of the player's. */
    private @Nullable SaveSlot<MatchReplay> slotFor(String chosen) {
        return page.isEmbedded() || page.parameters().seed() != null
                ? null
                : slots.refilledSlot(MatchSaves.slotOf(chosen));
    }

    /** Makes the match in this slot the one that waits for its choice of bot, and that the choice. */
    void bringBack(String name) {
        MatchReplay waiting = slots.holdsGame(name) ? slots.bringBack(name, "").load() : null;
        if (waiting != null && new BotSetting(waiting.bot()).isLevel()) {
            choice.follow("" + waiting.bot());
        } else if (waiting != null) {
            choice.follow(name.startsWith(MatchSaves.slotOf(BotChoice.EVEN)) ? BotChoice.EVEN : BotChoice.CUSTOM);
        }
    }

    /** Goes back to the match that waits for this choice, and tells whether one does. */
    boolean reopen(String chosen) {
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
            matchChoice = chosen;
            matchBot = new BotSetting(saved.bot());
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
            page.notices().flash(Message.of(reopen(matchChoice) ? "saves.newer" : "saves.ended-elsewhere"));
        }
        return outdated;
    }

    @Override
    public void start() {
        page.parameters().drop("game");
        if (promoted) {
            promoted = false;
            match = null;
            choice.chooseLevel(matchBot.code() + 1);
        }
        if (tookNewerMatch() || (match == null && reopen(choice.name()))) {
            return;
        }
        if (match == null || match.isOver()) {
            Integer linked = page.parameters().seed();
            if (match == null) {
                matchChoice = choice.name();
                slot = slotFor(matchChoice);
            }
            matchBot = choice.botFor(matchChoice);
            match = new Match(linked == null ? page.entropy().seed() : linked);
            page.embeddingPage().started();
        } else if (match.latest().isOver()) {
            match.addRound();
        }
        MatchRound round = match.latest();
        bot = new BotPlayer(
                round.run(Side.SECOND),
                matchBot,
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
        promoted = won
                && page.parameters().seed() == null
                && choice.noteWinAgainst(matchBot)
                && matchBot.code() < BotSetting.LEVELS;
        save(played);
        show();
        if (played.isOver()) {
            new MatchRecords(page).add(played, matchBot.code(), Side.FIRST);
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
            slot.save(MatchReplay.encode(played, matchBot.code(), Side.FIRST));
        }
    }

    @Override
    public @Nullable SharedResult result() {
        return match == null ? null : SharedResult.of(match, matchBot.code(), Side.FIRST);
    }
}
