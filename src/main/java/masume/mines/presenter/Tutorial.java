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
import org.jspecify.annotations.Nullable;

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
    private @Nullable Prompt shown;
    private List<Integer> pointed = List.of();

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

    /** A first long press is often too short, and the mode easily stays on flags. Neither may undo what the player was told to do. */
    boolean holdsBack(Move move) {
        Prompt prompt = shown;
        if (prompt == null || !pointed.contains(move.cell())) {
            return false;
        }
        boolean opensMine = prompt.task() == Task.FLAG && move.kind() == Move.Kind.OPEN;
        boolean flagsSafe = prompt.task() == Task.OPEN && move.kind().isMark() && view.isFlagMode();
        if (opensMine || flagsSafe) {
            view.showAdvice(null, null);
            Message why = Message.of(opensMine ? "mines.tutorial.held-back" : "mines.tutorial.flag-mode");
            view.showTutorial(new Prompt(prompt.step(), why, prompt.task()));
        }
        return opensMine || flagsSafe;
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
        shown = null;
        MinesGame game = round.game();
        if (!teaches(round) || game.state().isOver()) {
            view.showTutorial(null);
        } else if (game.state() == State.INIT) {
            view.showTutorial(new Prompt(1, Message.of("mines.tutorial.goal"), Task.BEGIN));
        } else {
            var hinter =
                    new Hinter(Position.of(game), game.move(game.clicks() - 1).cell());
            looking.run(hinter, () -> {
                pointed = hinter.hint().cells();
                shown = pointAt(hinter.hint(), stepOf(game));
                view.showTutorial(shown);
            });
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
