package masume.mines.presenter;

import java.util.List;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.State;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Marks;
import masume.mines.solver.Hint;
import masume.mines.solver.OpenNumber;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Hinter;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Setting;
import masume.page.time.Slices;

/**
 * Teaches a newcomer's first game as it goes: the goal, a number and a flag, a safe cell, a chord. It points only at what a
 * single number proves, so the game does not count as helped.
 */
public final class Tutorial {
    public static final int STEPS = 4;

    /** What the player is asked to do. */
    public enum Task {
        BEGIN,
        FLAG,
        OPEN,
        CHORD,
        UNFLAG,
        ASK
    }

    /** The steps count from 1. One may take several tasks, as a safe cell may need another flag first. */
    public record Prompt(int step, Message reason, Task task) {}

    private final Environment page;
    private final MinesView view;
    private final Setting<Boolean> tutored;
    private final Slices looking;
    private List<Integer> pointedMines = List.of();

    Tutorial(Environment page, MinesView view, boolean isNewcomer) {
        this.page = page;
        this.view = view;
        tutored = page.settings().flag("mines.tutored", !isNewcomer);
        looking = new Slices(page.clock());
    }

    /** Whoever comes for a daily, a link, a larger board or an article has come for something else. */
    boolean teaches(Round round) {
        return !tutored.get()
                && round.origin() instanceof Origin.Chance
                && Level.of(round.size()) == Level.BEGINNER
                && !page.isEmbedded();
    }

    void onChange(Runnable listener) {
        tutored.onChange(listener);
    }

    void keepDefault() {
        tutored.keepDefault();
    }

    void end() {
        tutored.choose("on");
    }

    /** A first long press is often too short, and must not set off the mine that the player was told to flag. */
    boolean holdsBack(Move move) {
        boolean heldBack = move.kind() == Move.Kind.OPEN && pointedMines.contains(move.cell());
        if (heldBack) {
            page.notices().flash(Message.of("mines.tutorial.held-back"));
        }
        return heldBack;
    }

    /** A chord or a win shows that there is nothing left to teach. */
    void hear(Round round, Move move, int opened) {
        State state = round.game().state();
        boolean chorded = state == State.PLAY && move.kind() == Move.Kind.CHORD && opened > 0;
        if (teaches(round) && (chorded || state == State.WIN)) {
            end();
            view.showAdvice(chorded ? Message.of("mines.tutorial.done") : null, null);
        }
    }

    void refresh(Round round) {
        looking.cancel();
        pointedMines = List.of();
        MinesGame game = round.game();
        if (!teaches(round) || game.state().isOver()) {
            view.showTutorial(null);
        } else if (game.state() == State.INIT) {
            view.showTutorial(new Prompt(1, Message.of("mines.tutorial.goal"), Task.BEGIN));
        } else {
            var hinter =
                    new Hinter(Position.of(game), game.move(game.clicks() - 1).cell());
            looking.run(hinter, () -> view.showTutorial(pointAt(hinter.hint(), stepOf(game))));
        }
    }

    /** The moves tell how far the player has come, so a reload goes on where it was. */
    private static int stepOf(MinesGame game) {
        int step = 2;
        for (int i = 0; i < game.clicks(); i++) {
            Move.Kind kind = game.move(i).kind();
            step += (step == 2 && kind.isMark()) || (step == 3 && kind == Move.Kind.OPEN) ? 1 : 0;
        }
        return step;
    }

    private Prompt pointAt(Hint hint, int step) {
        Prompt prompt;
        if (hint instanceof Hint.Crowded crowded) {
            pointedMines = hint.cells();
            prompt = new Prompt(step, about("mines.tutorial.number", crowded.number(), hint), Task.FLAG);
        } else if (hint instanceof Hint.Satisfied satisfied) {
            Message reason = about("mines.tutorial.satisfied", satisfied.number(), hint);
            prompt = new Prompt(step, reason, step == STEPS ? Task.CHORD : Task.OPEN);
        } else if (hint instanceof Hint.WrongFlag) {
            prompt = new Prompt(step, HintWording.of(hint), Task.UNFLAG);
        } else {
            return new Prompt(step, Message.of("mines.tutorial.harder"), Task.ASK);
        }
        Marks.show(hint, view.table());
        return prompt;
    }

    private static Message about(String key, OpenNumber number, Hint hint) {
        return Message.of(key, number.value(), hint.cells().size());
    }
}
