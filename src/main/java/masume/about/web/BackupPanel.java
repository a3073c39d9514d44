package masume.about.web;

import masume.about.presenter.BackupPresenter;
import masume.browser.Root;
import masume.browser.widget.Dialogs;
import masume.browser.widget.FilePicker;
import masume.page.message.Notices;

/** The export and import buttons, and the question between picking a file and taking it. */
final class BackupPanel {
    private final Root root;
    private final Dialogs dialogs;

    BackupPanel(Root root) {
        this.root = root;
        dialogs = new Dialogs(root);
    }

    void connect(BackupPresenter presenter, Notices notices) {
        root.onClick("export", presenter::export);
        root.onClick("confirmed", presenter::confirm);
        new FilePicker(root.input("import"), BackupPresenter.LARGEST_KILOBYTES, notices).onText(presenter::offer);
    }

    void askToConfirm() {
        dialogs.open("confirm");
    }
}
