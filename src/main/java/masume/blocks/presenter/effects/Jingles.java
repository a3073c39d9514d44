package masume.blocks.presenter.effects;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.page.Tone;

/** The sound of each event. */
public final class Jingles {
    private static final int[] CLEAR = {74, 77, 81, 84, 86};
    private static final int[] LOSS = {62, 58, 55, 50};
    private static final int[] SPIN = {57, 69, 63, 75};
    private static final int[] BACK_TO_BACK = {86, 93};
    private static final int[] PERFECT = {74, 78, 81, 86, 90, 93, 98};
    private static final int HIGHEST_COMBO = 12;

    private Jingles() {}

    public static List<Tone> of(GameEvent event, Game game) {
        var tones = new ArrayList<Tone>();
        if (event instanceof GameEvent.Locked lock) {
            tones.add(new Tone("triangle", 50, 0, 0.07, 0.2));
            for (int i = 0; i <= lock.rows() && lock.rows() > 0; i++) {
                tones.add(new Tone(
                        "square", CLEAR[i] + Math.min(game.tally().combo(), HIGHEST_COMBO), i * 0.055, 0.16, 0.06));
            }
        } else if (event instanceof GameEvent.Scored scored && game.rules().hasEffects()) {
            addFeats(tones, scored.lock(), scored.tally());
        } else if (event instanceof GameEvent.Dropped) {
            tones.add(new Tone("sawtooth", 38, 0, 0.12, 0.12));
        } else if (event instanceof GameEvent.Simple simple) {
            addSimple(tones, simple, game.phase() == Game.Phase.FINISHED);
        }
        return tones;
    }

    private static void addSimple(List<Tone> tones, GameEvent.Simple event, boolean finished) {
        switch (event) {
            case MOVED -> tones.add(new Tone("square", 64, 0, 0.04, 0.035));
            case TURNED -> tones.add(new Tone("triangle", 79, 0, 0.07, 0.12));
            case HELD, UNDONE -> tones.add(new Tone("sine", 72, 0, 0.1, 0.14));
            case ENDED, WIPED -> addRun(tones, finished ? CLEAR : LOSS, new Tone("triangle", 0, 0, 0.4, 0.22), 0.16);
        }
    }

    /** Each has its own voice and its own moment, so that several at once can be told apart. */
    private static void addFeats(List<Tone> tones, GameEvent.Locked lock, Tally tally) {
        if (lock.spin() != Spin.NONE) {
            addRun(tones, SPIN, new Tone("sawtooth", 0, 0, 0.12, 0.07), 0.04);
        }
        if (tally.combo() > 1) {
            tones.add(new Tone("sine", 72 + 2 * Math.min(tally.combo(), HIGHEST_COMBO), 0.03, 0.3, 0.2));
        }
        if (lock.rows() > 0 && tally.chain() > 1) {
            addRun(tones, BACK_TO_BACK, new Tone("triangle", 0, 0.24, 0.35, 0.16), 0.08);
        }
        if (lock.perfectClear()) {
            addRun(tones, PERFECT, new Tone("triangle", 0, 0.3, 0.6, 0.18), 0.07);
        }
    }

    private static void addRun(List<Tone> tones, int[] notes, Tone voice, double gap) {
        for (int i = 0; i < notes.length; i++) {
            tones.add(new Tone(voice.wave(), notes[i], voice.delay() + i * gap, voice.seconds(), voice.peak()));
        }
    }

    /** Rows have come into the meter: the more, the deeper. */
    public static Tone threat(int rows) {
        return new Tone("sawtooth", 50 - Math.min(rows, 10), 0, 0.25, 0.1);
    }

    public static List<Tone> victory() {
        var tones = new ArrayList<Tone>();
        addSimple(tones, GameEvent.Simple.ENDED, true);
        return tones;
    }

    /** At zero, play begins. */
    public static Tone beat(int left) {
        return new Tone("sine", left > 0 ? 69 : 81, 0, left > 0 ? 0.12 : 0.3, 0.2);
    }
}
