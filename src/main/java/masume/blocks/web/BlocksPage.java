package masume.blocks.web;

import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.controls.KeyBindings;
import masume.browser.Page;

/** Wires the falling-block page. */
public final class BlocksPage {
    private BlocksPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new BlocksDisplay(body);
            var presenter = new BlocksPresenter(page, view);
            var bindings = new KeyBindings(page);
            view.connect(presenter);

            Controls.connect(page, body.within("game"), bindings, presenter.input());
            Controls.mountSettings(page, body, bindings);
            presenter.open();
        });
    }
}
