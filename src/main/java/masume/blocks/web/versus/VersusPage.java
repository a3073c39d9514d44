package masume.blocks.web.versus;

import masume.blocks.presenter.controls.KeyBindings;
import masume.blocks.presenter.versus.VersusPresenter;
import masume.blocks.web.Controls;
import masume.browser.Page;
import masume.room.web.InvitationDisplay;

/** Wires the versus page. */
public final class VersusPage {
    private VersusPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new VersusDisplay(body);
            var presenter = new VersusPresenter(page, view, InvitationDisplay.servicesOf(page, body));
            var bindings = new KeyBindings(page);
            view.connect(presenter, page.sharing());
            Controls.connect(page, body.within("game"), bindings, presenter.input());
            Controls.mountSettings(page, body, bindings);
            presenter.open();
        });
    }
}
