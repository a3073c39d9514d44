package masume.blocks.web;

import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.presenter.effects.Tune;
import masume.browser.widget.Synth;
import masume.page.Tone;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.GainNode;

/** Plays the tune and the events. The music and the effects each have a gain, which feeds the master's. */
public final class Sound {
    private static final double LOOK_AHEAD_SECONDS = 0.1;
    private static final double SECONDS_BETWEEN_MOVES = 0.02;
    private static final float MASTER_VOLUME = 0.6f;

    private record Mixer(Synth synth, GainNode master, GainNode music, GainNode effects) {}

    private final Tune tune = new Tune();
    private @Nullable Mixer mixer;
    private boolean audible;
    private float musicGain;
    private float effectsGain;
    private double nextStepAt;
    private double lastMoveAt;

    public void use(Preferences preferences) {
        musicGain = preferences.musicGain();
        effectsGain = preferences.effectsGain();
        applyGains();
    }

    /** The gesture that starts a game calls this first. */
    public void setAudible(boolean heard) {
        Synth synth = mixer == null && heard ? Synth.create() : null;
        if (synth != null) {
            GainNode master = synth.gainInto(synth.speakers());
            mixer = new Mixer(synth, master, synth.gainInto(master), synth.gainInto(master));
        }
        audible = heard;
        applyGains();
    }

    /** Called every frame. Notes are set slightly ahead on the audio clock, which a slow frame does not disturb. */
    public void keepMusicGoing(Game game) {
        if (mixer == null) {
            return;
        }
        Synth synth = mixer.synth();
        synth.wake();
        nextStepAt = Math.max(nextStepAt, synth.now());
        if (nextStepAt < synth.now() + LOOK_AHEAD_SECONDS) {
            Tune.Step step = tune.next(game);
            for (Tone tone : step.tones()) {
                synth.play(tone, mixer.music(), nextStepAt);
            }
            nextStepAt += step.seconds();
        }
    }

    public void play(GameEvent event, Game game) {
        if (mixer != null && event == GameEvent.Simple.MOVED) {
            // An instant repeat is many moves at once, which would add up to a bang.
            if (mixer.synth().now() - lastMoveAt <= SECONDS_BETWEEN_MOVES) {
                return;
            }
            lastMoveAt = mixer.synth().now();
        }
        for (Tone tone : Jingles.of(event, game)) {
            play(tone);
        }
    }

    public void play(Tone effect) {
        if (mixer != null) {
            mixer.synth().play(effect, mixer.effects(), mixer.synth().now());
        }
    }

    private void applyGains() {
        if (mixer != null) {
            mixer.master().getGain().setValue(audible ? MASTER_VOLUME : 0);
            mixer.music().getGain().setValue(musicGain);
            mixer.effects().getGain().setValue(effectsGain);
        }
    }
}
