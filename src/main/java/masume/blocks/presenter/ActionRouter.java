package masume.blocks.presenter;

import masume.blocks.Command;
import masume.blocks.presenter.BlocksView.Screen;

/** What each key or button means on each screen. */
final class ActionRouter implements PlayerInput {
    private final BlocksPresenter presenter;
    private final Stage stage;

    ActionRouter(BlocksPresenter presenter, Stage stage) {
        this.presenter = presenter;
        this.stage = stage;
    }

    @Override
    public boolean uses(Action action) {
        boolean exists = action.existsIn(stage.run().game().setup().mode());
        return switch (action) {
            case PAUSE -> stage.isInGame() || stage.screen() == Screen.REPLAY;
            case RESTART -> stage.screen() == Screen.OVER || (stage.isInGame() && exists);
            default -> (stage.isInGame() || presenter.hasJustEnded()) && exists;
        };
    }

    @Override
    public void press(Action action, double time) {
        Command command = action.command();
        if (action == Action.PAUSE) {
            toggle();
        } else if (action == Action.RESTART && uses(action)) {
            presenter.playAgain();
        } else if (command != null && stage.screen() == Screen.PLAYING) {
            presenter.controllerAt(time).press(command);
        }
    }

    @Override
    public void release(Action action, double time) {
        Command command = action.command();
        if (command != null && stage.screen() == Screen.PLAYING) {
            presenter.controllerAt(time).release(command);
        }
    }

    @Override
    public boolean proceed() {
        boolean waiting = stage.screen() != Screen.PLAYING && !presenter.hasJustEnded();
        if (waiting) {
            toggle();
        }
        return waiting;
    }

    private void toggle() {
        switch (stage.screen()) {
            case PLAYING, CLEARING -> presenter.pause();
            case PAUSED -> presenter.resume();
            case REPLAY -> presenter.replayPlayer().toggle();
            case OVER -> presenter.playAgain();
            case READY -> presenter.continueOrStart();
        }
    }
}
