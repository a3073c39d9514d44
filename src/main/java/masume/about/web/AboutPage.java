package masume.about.web;

import masume.about.presenter.BackupPresenter;
import masume.browser.BrowserTabs;
import masume.browser.IndexedDb;
import masume.browser.Page;

/** Wires the about page. */
public final class AboutPage {
    private AboutPage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var panel = new BackupPanel(body);
            panel.connect(
                    new BackupPresenter(page, IndexedDb::open, new BrowserTabs(), panel::askToConfirm), page.notices());
        });
    }
}
