package masume.blocks.presenter;

import masume.blocks.HandlingSettings;
import masume.page.Setting;
import masume.page.Settings;

/** The settings that hold in every mode. */
public final class Preferences {
    final Setting<Boolean> finesse;
    final Setting<Boolean> demo;

    private final Setting<Boolean> patterns;
    private final Setting<Boolean> musicMuted;
    private final Setting<Boolean> effectsMuted;
    private final Setting<Integer> das;
    private final Setting<Integer> arr;
    private final Setting<Integer> softDrop;

    Preferences(Settings settings, Runnable onChange) {
        finesse = settings.flag("blocks.finesse", false);
        demo = settings.flag("blocks.demo", true);
        patterns = settings.flag("blocks.patterns", false);
        musicMuted = settings.flag("blocks.mute-music", false);
        effectsMuted = settings.flag("blocks.mute-effects", false);
        das = settings.number("blocks.das", 17, 333, 167);
        arr = settings.number("blocks.arr", 0, 83, 33);
        softDrop = settings.number("blocks.soft-drop", 2, HandlingSettings.INSTANT_DROP, 20);
        demo.onChange(onChange);
        patterns.onChange(onChange);
        musicMuted.onChange(onChange);
        effectsMuted.onChange(onChange);
    }

    HandlingSettings handling() {
        return new HandlingSettings(das.get(), arr.get(), softDrop.get());
    }

    public boolean showsPatterns() {
        return patterns.get();
    }

    public boolean playsMusic() {
        return !musicMuted.get();
    }

    public boolean playsEffects() {
        return !effectsMuted.get();
    }
}
