package masume.mines.presenter;

import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.presenter.table.CellFace;
import masume.page.Environment;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.storage.Setting;

/** Answers a move: with a ripple, a word for screen readers and, if that is wanted, a quiet sound. */
final class Feedback {
    private static final int[] CHORD = {72, 76, 79, 84};

    private final Environment page;
    private final MinesView view;
    private final Setting<Boolean> sound;

    Feedback(Environment page, MinesView view) {
        this.page = page;
        this.view = view;
        sound = page.settings().flag("mines.sound", false);
    }

    /** Called once the move has been made, and before the table shows it. */
    void answer(Move move, MinesGame game, int opened) {
        view.table().rippleFrom(move.cell());
        if (!game.state().isOver()) {
            Message face = CellFace.describe(game.cell(move.cell()));
            page.notices().announce(opened > 1 ? Message.of("mines.opened", face, opened) : face);
        }
        if (sound.get()) {
            play(game.state(), opened, !game.field().isOpen(move.cell()));
        }
    }

    /** The more cells open, the more notes rise. */
    private void play(State state, int opened, boolean marked) {
        if (state == State.LOSE || marked) {
            view.play(
                    state == State.LOSE
                            ? new Tone("sawtooth", 34, 0, 0.5, 0.1)
                            : new Tone("triangle", 67, 0, 0.06, 0.06));
            return;
        }
        int notes = state == State.WIN ? CHORD.length : Math.min(CHORD.length, (opened + 7) / 8);
        for (int i = 0; i < notes; i++) {
            view.play(
                    state == State.WIN
                            ? new Tone("triangle", CHORD[i], i * 0.1, 0.4, 0.08)
                            : new Tone("sine", CHORD[i] + 5, i * 0.04, 0.08, 0.05));
        }
    }
}
