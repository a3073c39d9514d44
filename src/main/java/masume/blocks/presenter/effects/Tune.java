package masume.blocks.presenter.effects;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.page.Tone;

/** The music, a step at a time. Classic has its loop of sixteen. The modern tune has sixteen bars, and hurries as the stack rises. */
public final class Tune {
    private static final double CLASSIC_SECONDS = 0.22;
    private static final double[] SECONDS_BY_DANGER = {0.2, 0.17, 0.14};
    private static final int UNEASY_HEIGHT = 10;
    private static final int BAR = 8;

    /** D minor, from middle C up. Capitals are the octave above, # is the leading note, and a dot is a rest. */
    private static final String NAMES = "cdefgabC#DEFG";

    private static final int[] NOTES = {60, 62, 64, 65, 67, 69, 70, 72, 73, 74, 76, 77, 79};

    /** Two bars on a pentatonic scale that rise as a question and come back down. */
    private static final String CLASSIC = "d.agC.afg.DCafg.";

    private static final int[] CLASSIC_BASS = {38, 46, 43, 45};

    private static final String MODERN = "d.fa.D.ab.a.f.d.c.fa.C.ag.e.g..."
            + "d.fa.D.EF.D.b.D.b.ag.b.D#.a.e..."
            + "D.DF.D.bC.CE.C.ga.C.E.DCD.a.f.a."
            + "g.b.D.G.F.ED.b.DE.#.a.g.e.a.#...";

    private static final int[] MODERN_BASS = {38, 46, 41, 48, 38, 46, 43, 45, 46, 48, 45, 38, 43, 46, 45, 45};

    /** What sounds in a step, and how long it is until the next. */
    public record Step(List<Tone> tones, double seconds) {}

    private int position;

    public Step next(Game game) {
        int step = position;
        position = (position + 1) % MODERN.length();
        return game.rules().hasEffects()
                ? modern(step, game.isInDanger() ? 2 : game.field().height() >= UNEASY_HEIGHT ? 1 : 0)
                : classic(step % CLASSIC.length());
    }

    private static Step classic(int step) {
        List<Tone> tones = melody(CLASSIC.charAt(step));
        if (step % 2 == 0) {
            tones.add(new Tone("sine", CLASSIC_BASS[step / 4] + step % 4 * 6, 0, 0.4, 0.16));
        }
        return new Step(tones, CLASSIC_SECONDS);
    }

    /** Unease doubles the bass, and danger adds a ticking above it. */
    private static Step modern(int step, int danger) {
        List<Tone> tones = melody(MODERN.charAt(step));
        int root = MODERN_BASS[step / BAR];
        if (step % 2 == 0) {
            tones.add(new Tone("sine", root + (step % 4 == 0 ? 0 : 7), 0, 0.36, 0.16));
        } else if (danger > 0) {
            tones.add(new Tone("sine", root + 12, 0, 0.16, 0.12));
        }
        if (danger > 1) {
            tones.add(new Tone("square", root + 36, 0, 0.05, 0.018));
        }
        return new Step(tones, SECONDS_BY_DANGER[danger]);
    }

    private static List<Tone> melody(char name) {
        var tones = new ArrayList<Tone>();
        if (name != '.') {
            tones.add(new Tone("triangle", NOTES[NAMES.indexOf(name)], 0, 0.34, 0.12));
        }
        return tones;
    }
}
