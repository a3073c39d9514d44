package masume.visits;

import static java.util.Objects.requireNonNull;

import masume.about.presenter.AboutTab;
import masume.page.FakeBrowser;
import masume.testing.Fixtures;

/** What a visitor of the second release had, captured from it in Chromium on 2026-12-30, and the ways to bring it back. */
public enum SecondRelease {
    /** The same browser. */
    STORAGE,
    /** Another one, which has imported the release's backup. */
    BACKUP;

    private static final long DAYS_UNTIL_THE_CAPTURE = 5;

    public FakeBrowser browser() {
        return fill(new FakeBrowser());
    }

    /** Takes a new browser, and sets its clock to the day of the capture. */
    public FakeBrowser fill(FakeBrowser browser) {
        browser.sleep(DAYS_UNTIL_THE_CAPTURE * FakeBrowser.DAY_MILLIS);
        if (this == BACKUP) {
            new AboutTab(browser)
                    .importFile(Fixtures.text("release-2/backup.txt"))
                    .close();
        } else {
            browser.storage.putAll(Fixtures.entries("release-2/local-storage.tsv"));
            browser.database.entries.putAll(Fixtures.entries("release-2/indexed-db.tsv"));
        }
        return browser;
    }

    /** From the site's top. */
    public static String link(String name) {
        return requireNonNull(Fixtures.entries("release-2/links.tsv").get(name), name);
    }

    /** What a tab had in sessionStorage, without the version. */
    public static String session(String tab, String key) {
        return Fixtures.entries("release-2/session-storage.tsv")
                .get(tab + " " + key)
                .substring("1:".length());
    }
}
