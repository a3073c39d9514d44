package masume.blocks.presenter.controls;

import masume.blocks.HandlingSettings;
import masume.page.storage.Setting;
import masume.page.storage.Settings;

/** The settings that hold in every mode. */
public final class Preferences {
    private final Setting<Boolean> finesse;
    private final Setting<Boolean> demo;
    private final Setting<Boolean> countdown;
    private final Setting<Boolean> patterns;
    private final Setting<Boolean> musicMuted;
    private final Setting<Boolean> effectsMuted;
    private final Setting<Integer> musicVolume;
    private final Setting<Integer> effectsVolume;
    private final HandlingChoice handling;

    public Preferences(Settings settings, Runnable onChange) {
        finesse = settings.flag("blocks.finesse", false);
        demo = settings.flag("blocks.demo", true);
        // Its checkbox unfolds them by itself.
        settings.flag("blocks.statistics", false);
        patterns = patternsIn(settings);
        musicMuted = settings.flag("blocks.mute-music", false);
        effectsMuted = settings.flag("blocks.mute-effects", false);
        countdown = settings.flag("blocks.countdown", true);
        musicVolume = settings.number("blocks.music-volume", 0, 100, 100);
        effectsVolume = settings.number("blocks.effects-volume", 0, 100, 100);
        handling = new HandlingChoice(settings);
        demo.onChange(onChange);
        patterns.onChange(onChange);
        musicMuted.onChange(onChange);
        effectsMuted.onChange(onChange);
        musicVolume.onChange(onChange);
        effectsVolume.onChange(onChange);
    }

    public HandlingSettings handling() {
        return handling.get();
    }

    public Setting<Boolean> finesse() {
        return finesse;
    }

    public boolean showsDemo() {
        return demo.get();
    }

    public boolean countsDown() {
        return countdown.get();
    }

    public boolean showsPatterns() {
        return patterns.get();
    }

    public float musicGain() {
        return gain(musicMuted, musicVolume);
    }

    public float effectsGain() {
        return gain(effectsMuted, effectsVolume);
    }

    /** Squared, since the ear would hear little change over the upper half of a straight slider. */
    private static float gain(Setting<Boolean> muted, Setting<Integer> volume) {
        return muted.get() ? 0 : volume.get() * volume.get() / 10_000f;
    }

    /** For a page that needs none of the others. */
    public static Setting<Boolean> patternsIn(Settings settings) {
        return settings.flag("blocks.patterns", false);
    }
}
