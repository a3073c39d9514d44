package masume.blocks.presenter.controls;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.presenter.BlocksTab;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyBindingsTest {
    private static final String KEY = "masume.setting.blocks.keys";

    private final FakeBrowser browser = new FakeBrowser();

    private BlocksTab open() {
        return new BlocksTab(browser, "blocks/");
    }

    private static void bind(BlocksTab tab, Action action, String code, String label) {
        tab.act(() -> {
            tab.keys.await(action, 0);
            tab.keys.capture(code, label);
        });
    }

    @Test
    void aKeyIsStoredByItsActionsNameWithWhatTheLayoutPrintsOnIt() {
        BlocksTab tab = open();
        bind(tab, Action.HARD_DROP, "KeyQ", "A");

        assertThat(browser.storage.get(KEY)).startsWith("2:").contains("\nhard-drop KeyQ A  \n");
        assertThat(tab.reload().keys.label(Action.HARD_DROP)).isEqualTo("A");
    }

    @Test
    void theOrderOfTheStoredActionsDoesNotMatterAndUnknownOnesAreIgnored() {
        browser.storage.put(KEY, "2:hold KeyH H  \nsonic-drop KeyS S  \nleft KeyJ J KeyK K");

        KeyBindings keys = open().keys;

        assertThat(keys.actionOf("KeyH")).isEqualTo(Action.HOLD);
        assertThat(keys.actionOf("KeyK")).isEqualTo(Action.LEFT);
        assertThat(keys.actionOf("KeyS")).isNull();
        assertThat(keys.actionOf("Space")).isEqualTo(Action.HARD_DROP);
    }

    @Test
    void aKeyThatIsTakenFromAnotherActionIsSaid() {
        BlocksTab tab = open();
        bind(tab, Action.HOLD, "Space", " ");

        assertThat(tab.notices.text()).isEqualTo("That key was taken from \"Hard drop\".");
        assertThat(tab.keys.label(Action.HARD_DROP)).isEqualTo("–");
    }

    @ParameterizedTest
    @CsvSource({"Escape, KeyC", "Tab, KeyC", "Delete, ''"})
    void someKeysCancelOrEmptyTheSlot(String pressed, String bound) {
        BlocksTab tab = open();
        bind(tab, Action.HOLD, pressed, pressed);

        assertThat(tab.keys.code(Action.HOLD, 0)).isEqualTo(bound);
    }

    @Test
    void twoTabsKeepEachOthersKeys() {
        BlocksTab first = open();
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;
        bind(open(), Action.HOLD, "KeyH", "H");

        bind(first, Action.LEFT, "KeyJ", "J");

        assertThat(open().keys.actionOf("KeyH")).isEqualTo(Action.HOLD);
    }

    @Test
    void escapeCancelsOnPauseTooAndAlwaysPauses() {
        BlocksTab tab = open();
        bind(tab, Action.PAUSE, "Escape", "ESCAPE");
        assertThat(tab.keys.code(Action.PAUSE, 0)).isEqualTo("KeyP");
        tab.keys.await(Action.PAUSE, 1);
        tab.keys.capture("Delete", "");
        assertThat(tab.keys.actionOf("Escape")).isEqualTo(Action.PAUSE);
    }

    @Test
    void controlCanBeBoundAndAltSaysWhyNot() {
        BlocksTab tab = open();
        bind(tab, Action.TURN_LEFT, "ControlLeft", "CONTROL");
        bind(tab, Action.TURN_LEFT, "AltLeft", "ALT");
        assertThat(tab.keys.label(Action.TURN_LEFT)).isEqualTo("L Ctrl");
        assertThat(tab.notices.text()).contains("belongs to the browser");
    }
}
