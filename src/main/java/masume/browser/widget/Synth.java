package masume.browser.widget;

import masume.page.Tone;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Makes sound: each tone is an oscillator and a gain. Browsers allow it only after a gesture, so one is made in answer to that. */
public final class Synth {
    private static final float SILENT = 0.0001f;
    private static final double ATTACK_SECONDS = 0.015;
    private static final double TAIL_SECONDS = 0.02;

    private final AudioContext context;

    private Synth(AudioContext context) {
        this.context = context;
    }

    /** Null where the browser cannot make sound. */
    public static @Nullable Synth create() {
        AudioContext context = newContext();
        return context == null ? null : new Synth(context);
    }

    public double now() {
        return context.getCurrentTime();
    }

    public AudioNode speakers() {
        return context.getDestination();
    }

    public GainNode gainInto(AudioNode target) {
        GainNode gain = context.createGain();
        gain.connect(target);
        return gain;
    }

    public void play(Tone tone, AudioNode target, double time) {
        double start = time + tone.delay();
        wake();
        OscillatorNode oscillator = context.createOscillator();
        GainNode envelope = gainInto(target);
        oscillator.setType(tone.wave());
        oscillator.getFrequency().setValue((float) hertz(tone.note()));
        envelope.getGain().setValueAtTime(SILENT, start);
        envelope.getGain().exponentialRampToValueAtTime((float) tone.peak(), start + ATTACK_SECONDS);
        envelope.getGain().exponentialRampToValueAtTime(SILENT, start + tone.seconds());
        oscillator.connect(envelope);
        oscillator.start(start);
        oscillator.stop(start + tone.seconds() + TAIL_SECONDS);
    }

    private static double hertz(int note) {
        return 440 * Math.pow(2, (note - 69) / 12.0);
    }

    /** Browsers suspend a context by themselves, and Safari "interrupts" it for a call. */
    public void wake() {
        resumeIfStopped(context);
    }

    @JSBody(params = "context", script = "if (context.state !== 'running') context.resume().then(null, Object);")
    private static native void resumeIfStopped(AudioContext context);

    @JSBody(
            script =
                    "return window.AudioContext && AudioContext.prototype.createOscillator ? new AudioContext() : null;")
    private static native @Nullable AudioContext newContext();
}
