package masume.blocks.presenter.versus;

import static java.util.Objects.requireNonNullElse;

import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.play.Controller;
import masume.blocks.play.Replay;
import masume.blocks.presenter.controls.ActionRouter;
import masume.blocks.presenter.controls.PlayerInput;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.versus.VersusView.Screen;
import masume.blocks.versus.MatchReplay;
import masume.core.EnvelopeReader;
import masume.core.Refusal;
import masume.core.Work;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.tab.ShareRequest;
import masume.room.RoomPresenter;
import masume.room.RoomServices;

/** Chooses the opponent, as the fragment and the buttons say, and passes the player's wishes on to it. */
public final class VersusPresenter implements ActionRouter.Screens {
    private final Environment page;
    private final VersusView view;
    private final Preferences preferences;
    private final BotChoice choice;
    private final ActionRouter router = new ActionRouter(this);
    private final Arena arena;
    private final LongWork opening;

    private final FriendRoom room;
    private Opponent opponent;

    public VersusPresenter(Environment page, VersusView view, RoomServices rooms) {
        this.page = page;
        this.view = view;
        preferences = new Preferences(page.settings(), this::usePreferences);
        choice = new BotChoice(page);
        arena = new Arena(page, view, preferences, router, this::opponent);
        opening = new LongWork(page);

        room = new FriendRoom(page, view, arena, rooms, this::meet, this::toMenu);
        opponent = newBot();
    }

    public void open() {
        choice.open(() -> {
            view.showBeaten(choice.beaten());
            if (arena.screen() == Screen.READY) {
                opponent.show();
            }
        });
        view.showBeaten(choice.beaten());
        usePreferences();
        page.visibility().onFocusChange(focused -> {
            if (!focused) {
                pause();
            }
        });
        page.visibility().onHidden(() -> opponent.hide());
        page.visibility().onShown(() -> opponent.unhide());
        page.address().onFragmentChange(this::followFragment);
        opponent.show();
        followFragment();
    }

    private void followFragment() {
        try {
            CharSequence match = page.parameters().fragment("replay");
            CharSequence sprint = page.parameters().fragment("race");
            if (match != null) {
                EnvelopeReader text = MatchReplay.reader(match);
                openLink(text, () -> watchLinked(MatchReplay.from(text)));
            } else if (sprint != null) {
                EnvelopeReader text = Replay.reader(sprint);
                openLink(text, () -> race(Replay.from(text)));
            } else if (!room.followFragment()) {
                meetBot();
            }
        } catch (Refusal cause) {
            page.notices().show(Message.badLink(cause));
        }
    }

    private void openLink(Work work, Runnable done) {
        pause();
        opening.openLink(work, done);
    }

    private void watchLinked(MatchReplay replay) {
        var viewer = new MatchViewer(arena, replay, false, this::toMenu);
        openLink(viewer.work(), () -> {
            replaceWith(viewer);
            viewer.play();
        });
    }

    private void race(Replay replay) {
        GhostOpponent.open(page, arena, opening, replay, this::replaceWith);
    }

    /** At the match that {@code ?game=} names, or else at the one that waits for the chosen bot. */
    private void meetBot() {
        String named = requireNonNullElse(page.parameters().text("game"), "");
        BotOpponent bot = newBot();
        replaceWith(bot);
        bot.bringBack(named);
        if (named.equals(LastMatch.NAME)) {
            showLastMatch();
        } else {
            bot.reopen(choice.name());
        }
    }

    public void showLastMatch() {
        MatchReplay last = LastMatch.read(page);
        if (last != null) {
            var viewer = new MatchViewer(arena, last, true, this::toMenu);
            openLink(viewer.work(), () -> {
                replaceWith(viewer);
                page.parameters().set("game", LastMatch.NAME);
            });
        }
    }

    private BotOpponent newBot() {
        return new BotOpponent(page, arena, opening, choice);
    }

    private void replaceWith(Opponent next) {
        room.leave();
        meet(next);
    }

    private void meet(Opponent next) {
        opening.cancel();
        opponent.close();
        opponent = next;
        page.parameters().drop("game");
        next.show();
    }

    private Opponent opponent() {
        return opponent;
    }

    private void usePreferences() {
        view.use(preferences);
        arena.redraw();
    }

    public PlayerInput input() {
        return router;
    }

    public RoomPresenter room() {
        return room.presenter();
    }

    public ReplayPlayer replayPlayer() {
        return arena.player();
    }

    public void start() {
        if (!arena.isRunning()) {
            opening.cancel();
            // A friend may begin the round later, and a browser allows sound only in answer to a press.
            view.setAudible(true);
            opponent.start();
        }
    }

    public void pause() {
        opponent.pause();
    }

    public void giveUp() {
        opponent.giveUp();
    }

    public void invite() {
        view.invitation().openInvitation();
    }

    public void toMenu() {
        page.parameters().dropFragment();
        replaceWith(newBot());
        page.takeUpdate();
    }

    public void watch() {
        SharedResult result = opponent.result();
        if (result != null && arena.screen() == Screen.OVER) {
            opponent.watch();
            var viewer = new MatchViewer(arena, MatchReplay.decode(result.replay()), opponent.isOwn(), this::toMenu);
            openLink(viewer.work(), viewer::play);
        }
    }

    public void review() {
        SharedResult result = opponent.result();
        if (result != null) {
            review(result.replay());
        }
    }

    /** A friend's room must stay open meanwhile. */
    public void review(String replay) {
        String url = "../coach/index.html#replay=" + replay;
        if (opponent instanceof FriendOpponent) {
            page.address().openBeside(url);
        } else {
            page.address().visit(url);
        }
    }

    public void showRecords() {
        view.showRecords(new MatchRecords(page).table());
    }

    /** One of the records. It becomes the match in sight, as the last one does. */
    public void watch(String replay) {
        try {
            var viewer = new MatchViewer(arena, MatchReplay.decode(replay), true, this::toMenu);
            openLink(viewer.work(), () -> {
                replaceWith(viewer);
                viewer.play();
            });
        } catch (Refusal cause) {
            page.notices().show(Message.why(cause));
        }
    }

    public void share() {
        SharedResult result = opponent.result();
        if (result != null) {
            page.sharing().share(result.line(), result.link(page.address()));
        }
    }

    /** The replay that is open, and its teller's field at the moment in sight. */
    public void shareMoment() {
        SharedResult result = opponent.result();
        if (result != null) {
            arena.player().pause();
            String moment = DrillWriter.write(Drill.of(arena.ownGame()));
            page.sharing().offer(new ShareRequest(result.page() + "/#replay=" + result.replay(), moment, 0));
        }
    }

    public void redraw() {
        arena.redraw();
    }

    @Override
    public boolean isPlaying() {
        return arena.screen() == Screen.PLAYING;
    }

    @Override
    public Controller controllerAt(double time) {
        return arena.controllerAt(time);
    }

    @Override
    public void togglePause() {
        switch (arena.screen()) {
            case PAUSED -> start();
            case REPLAY -> arena.player().toggle();
            default -> pause();
        }
    }

    /** After a game it is the key for a rematch. */
    @Override
    public void restart() {
        if (arena.screen() == Screen.OVER) {
            start();
        } else if (arena.screen() != Screen.REPLAY) {
            opponent.restart();
        }
    }

    @Override
    public boolean proceed() {
        if (arena.isRunning() || arena.hasJustEnded()) {
            return false;
        }
        if (arena.screen() == Screen.REPLAY) {
            arena.player().toggle();
        } else {
            start();
        }
        return true;
    }
}
