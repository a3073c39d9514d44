package masume.endless.web.menu;

import masume.browser.IndexedDb;
import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.endless.presenter.MenuTalk;
import masume.endless.presenter.menu.MenuPresenter;

/** Wires the menu script. */
public final class EndlessMenu {
    private EndlessMenu() {}

    public static void main(String[] args) {
        Page.join((page, body) -> {
            var view = new MenuDisplay(body);
            view.connect(new MenuPresenter(page, view, ScriptTransport.toPage(MenuTalk.SCRIPT), IndexedDb::open));
        });
    }
}
