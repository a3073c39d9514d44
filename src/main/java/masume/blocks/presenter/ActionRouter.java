package masume.blocks.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.play.Controller;
import masume.blocks.presenter.BlocksView.Screen;

/** What each key or button means on each screen, and which are down. That outlasts pauses and games. */
final class ActionRouter implements PlayerInput {
    /** Oldest first. An action is here once for each key, finger or pad that holds it. */
    private final List<Action> held = new ArrayList<>();

    private final BlocksPresenter presenter;
    private final Stage stage;
    private double steeredAt;

    ActionRouter(BlocksPresenter presenter, Stage stage) {
        this.presenter = presenter;
        this.stage = stage;
    }

    @Override
    public boolean isPlaying() {
        return stage.screen() == Screen.PLAYING;
    }

    /** Play begins or goes on, with the keys that are down already. */
    void handOver(Controller controller) {
        for (Action action : held) {
            if (action.command() != null) {
                controller.hold(action.command());
            }
        }
    }

    /** When the latest direction went down. */
    double steeredAt() {
        return steeredAt;
    }

    private void noteDown(Action action, double time) {
        held.add(action);
        steeredAt = action == Action.LEFT || action == Action.RIGHT ? time : steeredAt;
    }

    @Override
    public void press(Action action, double time) {
        Command command = action.command();
        noteDown(action, time);
        if (action == Action.PAUSE) {
            presenter.togglePause();
        } else if (action == Action.RESTART && canRestart()) {
            presenter.playAgain();
        } else if (command != null && isPlaying()) {
            presenter.controllerAt(time).press(command);
        }
    }

    @Override
    public void hold(Action action, double time) {
        Command command = action.command();
        noteDown(action, time);
        if (command != null && isPlaying()) {
            presenter.controllerAt(time).hold(command);
        }
    }

    @Override
    public void release(Action action, double time) {
        Command command = action.command();
        held.remove(action);
        if (command != null && isPlaying() && !held.contains(action)) {
            presenter.controllerAt(time).release(command);
        }
    }

    @Override
    public boolean proceed() {
        boolean waiting = !stage.isRunning() && !stage.hasJustEnded();
        if (waiting) {
            toggle();
        }
        return waiting;
    }

    private boolean canRestart() {
        return stage.screen() == Screen.OVER
                || (stage.isInGame()
                        && Action.RESTART.existsIn(stage.run().game().setup().mode()));
    }

    private void toggle() {
        switch (stage.screen()) {
            case COUNTDOWN, PLAYING, CLEARING -> presenter.pause();
            case PAUSED -> presenter.resume();
            case REPLAY -> presenter.replayPlayer().toggle();
            case OVER -> presenter.playAgain();
            case READY -> presenter.continueOrStart();
        }
    }
}
