package masume.page;

/** A page with no piece on it. */
final class PlainPage extends FakePage {
    final Language switcher;
    String language;

    PlainPage(FakeBrowser browser, String query) {
        super(browser, "about/" + query);
        switcher = new Language(environment, "en", chosen -> language = chosen);
    }

    Parameters parameters() {
        return environment.parameters();
    }

    Settings settings() {
        return environment.settings();
    }
}
