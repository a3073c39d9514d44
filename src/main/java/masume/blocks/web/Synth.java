package masume.blocks.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** The audio graph: each tone is an oscillator and a gain, into the music's or the effects' gain, into the master. */
final class Synth {
    private static final float SILENT = 0.0001f;
    private static final double ATTACK_SECONDS = 0.015;
    private static final double TAIL_SECONDS = 0.02;
    private static final float MASTER_VOLUME = 0.6f;

    private final AudioContext context;
    private final GainNode master;
    private final GainNode music;
    private final GainNode effects;

    private Synth(AudioContext context) {
        this.context = context;
        master = context.createGain();
        music = context.createGain();
        effects = context.createGain();
        master.connect(context.getDestination());
        music.connect(master);
        effects.connect(master);
    }

    /** Null where the browser cannot make sound. */
    static @Nullable Synth create() {
        AudioContext context = newContext();
        return context == null ? null : new Synth(context);
    }

    double now() {
        return context.getCurrentTime();
    }

    void setVolumes(boolean audible, boolean withMusic, boolean withEffects) {
        master.getGain().setValue(audible ? MASTER_VOLUME : 0);
        music.getGain().setValue(withMusic ? 1 : 0);
        effects.getGain().setValue(withEffects ? 1 : 0);
    }

    void musicTone(String wave, int note, double start, double seconds, double peak) {
        tone(music, wave, note, start, seconds, peak);
    }

    void effectTone(String wave, int note, double delay, double seconds, double peak) {
        tone(effects, wave, note, now() + delay, seconds, peak);
    }

    /** Notes are numbered as in MIDI: 69 is the A of 440 Hz. */
    private void tone(GainNode bus, String wave, int note, double start, double seconds, double peak) {
        wake();
        OscillatorNode oscillator = context.createOscillator();
        GainNode envelope = context.createGain();
        oscillator.setType(wave);
        oscillator.getFrequency().setValue((float) (440 * Math.pow(2, (note - 69) / 12.0)));
        envelope.getGain().setValueAtTime(SILENT, start);
        envelope.getGain().exponentialRampToValueAtTime((float) peak, start + ATTACK_SECONDS);
        envelope.getGain().exponentialRampToValueAtTime(SILENT, start + seconds);
        oscillator.connect(envelope);
        envelope.connect(bus);
        oscillator.start(start);
        oscillator.stop(start + seconds + TAIL_SECONDS);
    }

    /** Browsers suspend a context by themselves, and Safari "interrupts" it for a call. */
    void wake() {
        resumeIfStopped(context);
    }

    @JSBody(params = "context", script = "if (context.state !== 'running') context.resume().then(null, Object);")
    private static native void resumeIfStopped(AudioContext context);

    @JSBody(
            script =
                    "return window.AudioContext && AudioContext.prototype.createOscillator ? new AudioContext() : null;")
    private static native @Nullable AudioContext newContext();
}
