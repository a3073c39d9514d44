package masume.page;

/** A page with no piece on it. */
final class PlainPage extends FakePage {
    final Language switcher;
    String language;
    String linkQuery;

    PlainPage(FakeBrowser browser, String query) {
        super(browser, "about/" + query);
        switcher = new Language(environment, "en", chosen -> language = chosen, carried -> linkQuery = carried);
    }

    Parameters parameters() {
        return environment.parameters();
    }

    Settings settings() {
        return environment.settings();
    }
}
