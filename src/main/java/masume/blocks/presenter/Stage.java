package masume.blocks.presenter;

import masume.blocks.Game;
import masume.blocks.play.Run;
import masume.blocks.presenter.controls.PlayerInput;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.saves.BestSplits;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.time.FrameLoop;
import org.jspecify.annotations.Nullable;

/** The screen and the game that are shown, and the frames in which they are drawn. */
final class Stage {

    private final Environment page;
    private final BlocksView view;
    private final Commentary commentary;
    private final Demo demo;
    private final FrameLoop loop;
    private final Effects effects;

    private BlocksView.Screen screen = BlocksView.Screen.READY;
    private Run run;
    private @Nullable BestSplits pace;
    private double shownAt;

    /** The callback lets time pass in a game that is being played, before each frame. */
    Stage(Environment page, BlocksView view, Preferences preferences, Run first, Runnable advance) {
        this.page = page;
        this.view = view;
        this.run = first;
        effects = new Effects(page.clock());

        commentary = new Commentary(view, preferences.finesse());
        loop = new FrameLoop(page.clock(), () -> frame(advance));
        demo = new Demo(
                page, () -> preferences.showsDemo() && !page.visibility().prefersStillness(), loop::request);
    }

    BlocksView.Screen screen() {
        return screen;
    }

    /** A game is being played, or is about to be. */
    boolean isRunning() {
        return screen == BlocksView.Screen.PLAYING || screen == BlocksView.Screen.COUNTDOWN;
    }

    boolean isInGame() {
        return isRunning() || screen == BlocksView.Screen.PAUSED;
    }

    /** A button that is pressed now was meant for the game. */
    boolean hasJustEnded() {
        return screen == BlocksView.Screen.OVER && page.clock().now() - shownAt < PlayerInput.ENDING_MILLIS;
    }

    Run run() {
        return run;
    }

    /** Another game. */
    void present(Run next, Message title, @Nullable BestSplits best) {
        pace = best;
        commentary.clear();
        view.showMode(next.game().setup().mode(), title);
        showMoment(next);
    }

    /** The same game, at another moment of its replay. */
    void showMoment(Run moment) {
        run = moment;
        moment.listen(event -> {
            commentary.hear(event, moment);
            if (moment.game().rules().hasEffects() && !page.visibility().prefersStillness()) {
                effects.hear(event, moment.game());
                loop.request();
            }
            if (screen == BlocksView.Screen.PLAYING) {
                view.sound(event, moment.game());
            }
        });
    }

    void setScreen(BlocksView.Screen next) {
        screen = next;
        effects.stop();
        shownAt = page.clock().now();
        draw();
        loop.request();
    }

    void redraw() {
        loop.request();
    }

    void draw() {
        boolean clearing = screen == BlocksView.Screen.PLAYING && run.game().phase() == Game.Phase.CLEARING;
        commentary.follow(run.game());
        view.draw(
                clearing ? BlocksView.Screen.CLEARING : screen,
                run.game(),
                screen == BlocksView.Screen.READY ? demo.advance() : null,
                effects);
        view.showPace(pace == null ? null : pace.behind(run));
    }

    private void frame(Runnable advance) {
        if (screen == BlocksView.Screen.PLAYING) {
            advance.run();
        }
        draw();
        if (screen == BlocksView.Screen.PLAYING
                || effects.isActive()
                || (screen == BlocksView.Screen.READY && demo.isRunning())) {
            loop.request();
        }
    }
}
