package masume.blocks.web;

import masume.blocks.Game;
import masume.blocks.GameEvent;
import org.jspecify.annotations.Nullable;

/** The tune, and a sound for each event. */
final class Sound {
    private static final double STEP_SECONDS = 0.22;
    private static final double LOOK_AHEAD_SECONDS = 0.1;
    private static final int REST = 0;

    /** Two bars on a pentatonic scale that rise as a question and come back down. */
    private static final int[] MELODY = {62, REST, 69, 67, 72, REST, 69, 65, 67, REST, 74, 72, 69, 65, 67, REST};

    private static final int[] BASS = {38, 46, 43, 45};
    private static final int[] CLEAR_NOTES = {74, 77, 81, 84, 86};
    private static final int[] LOSS_NOTES = {62, 58, 55, 50};

    private @Nullable Synth synth;
    private boolean audible;
    private boolean withMusic;
    private boolean withEffects;
    private int step;
    private double nextStepAt;
    private double lastMoveAt;

    void choose(boolean music, boolean effects) {
        withMusic = music;
        withEffects = effects;
        applyVolumes();
    }

    /** Browsers allow sound only after a gesture, so the context is made by the one that starts a game. */
    void setAudible(boolean heard) {
        synth = synth == null && heard ? Synth.create() : synth;
        audible = heard;
        applyVolumes();
    }

    /** Called every frame. Notes are set slightly ahead on the audio clock, which a slow frame does not disturb. */
    void keepMusicGoing() {
        if (synth == null) {
            return;
        }
        synth.wake();
        nextStepAt = Math.max(nextStepAt, synth.now());
        if (nextStepAt < synth.now() + LOOK_AHEAD_SECONDS) {
            if (MELODY[step] != REST) {
                synth.musicTone("triangle", MELODY[step], nextStepAt, 0.34, 0.12);
            }
            if (step % 2 == 0) {
                synth.musicTone("sine", BASS[step / 4] + step % 4 * 6, nextStepAt, 0.4, 0.16);
            }
            step = (step + 1) % MELODY.length;
            nextStepAt += STEP_SECONDS;
        }
    }

    void play(GameEvent event, Game game) {
        if (synth == null) {
            return;
        }
        if (event instanceof GameEvent.Locked lock) {
            synth.effectTone("triangle", 50, 0, 0.07, 0.2);
            for (int i = 0; i <= lock.rows() && lock.rows() > 0; i++) {
                synth.effectTone(
                        "square", CLEAR_NOTES[i] + Math.min(game.tally().combo(), 12), i * 0.055, 0.16, 0.06);
            }
        } else if (event == GameEvent.Simple.MOVED) {
            // An instant repeat is many moves at once, which would add up to a bang.
            if (synth.now() - lastMoveAt > 0.02) {
                lastMoveAt = synth.now();
                synth.effectTone("square", 64, 0, 0.04, 0.035);
            }
        } else if (event == GameEvent.Simple.TURNED) {
            synth.effectTone("triangle", 79, 0, 0.07, 0.12);
        } else if (event == GameEvent.Simple.HARD_DROPPED) {
            synth.effectTone("sawtooth", 38, 0, 0.12, 0.12);
        } else if (event == GameEvent.Simple.ENDED || event == GameEvent.Simple.WIPED) {
            int[] notes = game.phase() == Game.Phase.FINISHED ? CLEAR_NOTES : LOSS_NOTES;
            for (int i = 0; i < notes.length; i++) {
                synth.effectTone("triangle", notes[i], i * 0.16, 0.4, 0.22);
            }
        } else if (event == GameEvent.Simple.HELD || event == GameEvent.Simple.UNDONE) {
            synth.effectTone("sine", 72, 0, 0.1, 0.14);
        }
    }

    private void applyVolumes() {
        if (synth != null) {
            synth.setVolumes(audible, withMusic, withEffects);
        }
    }
}
