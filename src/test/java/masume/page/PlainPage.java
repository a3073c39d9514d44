package masume.page;

import masume.page.address.Parameters;
import masume.page.storage.Settings;

/** A page with no piece on it. */
final class PlainPage extends FakePage implements Appearance.View {
    final Appearance appearance;
    String language;
    String theme;
    String carried;

    PlainPage(FakeBrowser browser, String query) {
        super(browser, "about/" + query);
        appearance = new Appearance(environment, "en", this);
    }

    Parameters parameters() {
        return environment.parameters();
    }

    Settings settings() {
        return environment.settings();
    }

    @Override
    public void useLanguage(String chosen) {
        language = chosen;
    }

    @Override
    public void useTheme(String chosen) {
        theme = chosen;
    }

    @Override
    public void carryOn(String parameters) {
        carried = parameters;
    }
}
