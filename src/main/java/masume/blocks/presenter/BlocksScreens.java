package masume.blocks.presenter;

import masume.blocks.play.Controller;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.ActionRouter;

/** What pause, restart and Enter do on each screen of the falling-block page. */
final class BlocksScreens implements ActionRouter.Screens {
    private final BlocksPresenter presenter;
    private final Stage stage;

    BlocksScreens(BlocksPresenter presenter, Stage stage) {
        this.presenter = presenter;
        this.stage = stage;
    }

    @Override
    public boolean isPlaying() {
        return stage.screen() == Screen.PLAYING;
    }

    @Override
    public Controller controllerAt(double time) {
        return presenter.controllerAt(time);
    }

    @Override
    public void togglePause() {
        presenter.togglePause();
    }

    @Override
    public void restart() {
        if (stage.screen() == Screen.OVER
                || (stage.isInGame()
                        && Action.RESTART.existsIn(stage.run().game().setup().mode()))) {
            presenter.playAgain();
        }
    }

    @Override
    public boolean proceed() {
        if (stage.isRunning() || stage.hasJustEnded()) {
            return false;
        }
        switch (stage.screen()) {
            case PAUSED -> presenter.resume();
            case REPLAY -> presenter.replayPlayer().toggle();
            case OVER -> presenter.playAgain();
            default -> presenter.continueOrStart();
        }
        return true;
    }
}
