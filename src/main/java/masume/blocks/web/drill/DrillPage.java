package masume.blocks.web.drill;

import masume.blocks.Mode;
import masume.blocks.presenter.controls.KeyBindings;
import masume.blocks.presenter.drill.DrillPresenter;
import masume.blocks.web.Controls;
import masume.browser.Page;

/** Wires the page of drills. */
public final class DrillPage {
    private DrillPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new DrillDisplay(body);
            var presenter = new DrillPresenter(page, view);
            var bindings = new KeyBindings(page);
            view.connect(presenter);
            Brush.mount(body, presenter.editor());
            Controls.connect(page, body.within("game"), bindings, presenter.practice());

            Controls.showFor(Mode.DRILL, body);
            presenter.open();
            Controls.mountSettings(page, body, bindings);
        });
    }
}
