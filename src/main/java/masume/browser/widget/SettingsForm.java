package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.page.storage.Setting;
import masume.page.storage.Settings;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Ties each setting to the checkbox, slider or radio buttons of its name. */
public final class SettingsForm {
    private SettingsForm() {}

    /** Called once the presenter has declared its settings. */
    public static void mount(Root root, Settings settings) {
        for (Setting<?> setting : settings.declared()) {
            for (HTMLElement element : inputsOf(root, setting)) {
                HTMLInputElement input = Dom.as(element);
                Dom.on(
                        input,
                        isSlider(input) ? "input" : "change",
                        event -> setting.choose(isSlider(input) || input.isChecked() ? input.getValue() : "off"));
            }
            setting.onChange(() -> show(root, setting));
            show(root, setting);
        }
    }

    private static void show(Root root, Setting<?> setting) {
        for (HTMLElement element : inputsOf(root, setting)) {
            HTMLInputElement input = Dom.as(element);
            if (isSlider(input)) {
                input.setValue(setting.text());
            } else {
                input.setChecked(input.getValue().equals(setting.text()));
            }
        }
    }

    private static List<HTMLElement> inputsOf(Root root, Setting<?> setting) {
        return root.all("input[name='" + setting.name() + "']");
    }

    private static boolean isSlider(HTMLInputElement input) {
        return input.getType().equals("range");
    }
}
