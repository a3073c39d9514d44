package masume.blocks.presenter.controls;

import masume.blocks.HandlingSettings;
import masume.page.storage.Setting;
import masume.page.storage.Settings;

/** The settings by which held keys repeat. */
public final class HandlingChoice {
    private final Setting<Integer> das;
    private final Setting<Integer> arr;
    private final Setting<Integer> softDrop;

    public HandlingChoice(Settings settings) {
        das = settings.number("blocks.das", 17, 333, 167);
        arr = settings.number("blocks.arr", 0, 83, 33);
        softDrop = settings.number("blocks.soft-drop", 2, HandlingSettings.INSTANT_DROP, 20);
    }

    public HandlingSettings get() {
        return new HandlingSettings(das.get(), arr.get(), softDrop.get());
    }
}
