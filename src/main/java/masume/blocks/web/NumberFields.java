package masume.blocks.web;

import masume.blocks.presenter.controls.TypedNumber;
import masume.browser.Dom;
import masume.browser.Root;
import masume.core.TextInput;
import masume.page.message.Notices;
import masume.page.storage.Setting;
import masume.page.storage.Settings;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The field beside each slider, which shows its value and takes a typed one. */
final class NumberFields {
    private NumberFields() {}

    static void mount(Root root, Settings settings, Notices notices) {
        for (Setting<?> setting : settings.declared()) {
            for (HTMLElement slider : root.all("[type=range][name='" + setting.name() + "']")) {
                HTMLInputElement field =
                        Dom.as(Dom.<HTMLElement>as(slider.getParentNode()).querySelector("[type=text]"));
                int least = TextInput.integer(slider.getAttribute("min"));
                int most = TextInput.integer(slider.getAttribute("max"));
                Runnable show = () -> field.setValue(
                        field.hasAttribute("data-endless") && setting.text().equals("" + most)
                                ? TypedNumber.INFINITE
                                : setting.text());
                Dom.on(field, "change", event -> {
                    TypedNumber.enter(field.getValue(), setting, least, most, notices);
                    show.run();
                });
                setting.onChange(show);
                show.run();
            }
        }
    }
}
