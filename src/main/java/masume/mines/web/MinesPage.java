package masume.mines.web;

import masume.browser.Page;
import masume.browser.widget.LongPress;
import masume.browser.widget.SettingsForm;
import masume.mines.presenter.MinesPresenter;

/** Wires the Minesweeper page. */
public final class MinesPage {
    private MinesPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var table = new MinefieldView(body.within("body"), page.clock());
            var view = new MinesDisplay(body, table);
            var presenter = new MinesPresenter(page, view);
            view.connect(presenter);
            BoardsDialog.mount(body, presenter);
            FilesDialog.mount(body, presenter.sharing(), page.notices());
            var longPress = new LongPress(page.clock(), presenter.pointer()::longPressMillis);
            table.connect(page.visibility(), longPress, presenter.rounds()::on);
            PointerKeys.connect(body, table, presenter.pointer(), presenter.rounds()::on);
            presenter.open();
            SettingsForm.mount(body, page.settings());
        });
    }
}
