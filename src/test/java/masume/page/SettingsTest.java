package masume.page;

import static org.assertj.core.api.Assertions.assertThat;

import masume.page.storage.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private final FakeBrowser browser = new FakeBrowser();

    @Test
    void theLanguageFollowsInOtherTabsAndInAPageThatBackRestores() {
        var other = new PlainPage(browser, "");
        var cached = new PlainPage(browser, "");
        cached.leaveIntoCache();
        var tab = new PlainPage(browser, "");

        tab.act(tab.appearance::switchLanguage);
        cached.turnTo();

        assertThat(other.language).isEqualTo("ja");
        assertThat(cached.language).isEqualTo("ja");
    }

    @Test
    void theParameterBeatsTheSavedLanguageUntilThePlayerChooses() {
        browser.storage.put("masume.setting.lang", "1:ja");
        var tab = new PlainPage(browser, "?LANG=En&x=1");
        assertThat(tab.language).isEqualTo("en");

        tab.act(tab.appearance::switchLanguage);

        assertThat(tab.language).isEqualTo("ja");
        assertThat(tab.url()).isEqualTo("about/?x=1");
    }

    @ParameterizedTest
    @CsvSource({"1:11, damaged", "2:5, newer version", "5, damaged"})
    void aValueThatCannotBeReadIsSetAsideAndTheDefaultUsed(String stored, String said) {
        browser.storage.put("masume.setting.volume", stored);
        var tab = new PlainPage(browser, "");

        assertThat(tab.settings().number("volume", 0, 10, 3).get()).isEqualTo(3);
        assertThat(tab.notices.text()).contains(said);
        assertThat(browser.storage).containsValue(stored).doesNotContainKey("masume.setting.volume");
    }

    @Test
    void anUnreadableValueIsNotWrittenOverEvenWhenThereIsNoRoomToSetItAside() {
        browser.storage.put("masume.setting.volume", "2:from the future");
        browser.fillStorage();
        Setting<Integer> volume = new PlainPage(browser, "").settings().number("volume", 0, 10, 3);

        volume.choose("4");

        assertThat(volume.get()).isEqualTo(4);
        assertThat(browser.storage).containsValue("2:from the future");
    }

    @Test
    void aLinkedLookIsCarriedOnUntilThePlayerChooses() {
        var tab = new PlainPage(browser, "?lang=JA&theme=Dark&accent=%23１A73E8");
        assertThat(tab.carried).isEqualTo("&lang=ja&theme=dark&accent=1a73e8");

        tab.appearance.switchLanguage();
        tab.appearance.switchTheme("dark", "dark");
        assertThat(tab.carried).isEqualTo("&accent=1a73e8");
        assertThat(tab.theme).isEqualTo("light");
    }

    @Test
    void theSwitchBeatsTheSystemUntilItIsSwitchedBack() {
        new PlainPage(browser, "").appearance.switchTheme("light", "light");
        var later = new PlainPage(browser, "");
        assertThat(later.theme).isEqualTo("dark");
        assertThat(new PlainPage(browser, "?theme=light").theme).isEqualTo("light");

        later.appearance.switchTheme("dark", "light");
        assertThat(later.theme).isEqualTo(Appearance.SYSTEM);
    }

    @ParameterizedTest
    @CsvSource({"red", "12345", "1234567", "12345g"})
    void anAccentThatIsNoColourIsNamedAndNotCarriedOn(String accent) {
        var tab = new PlainPage(browser, "?accent=" + accent);

        assertThat(tab.notices.text()).contains("accent=" + accent, "six hexadecimal digits");
        assertThat(tab.carried).isEmpty();
    }
}
