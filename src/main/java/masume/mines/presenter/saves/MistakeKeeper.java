package masume.mines.presenter.saves;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.core.TextInput;
import masume.mines.MinesGame;
import masume.mines.presenter.table.HintWording;
import masume.mines.puzzle.Puzzle;
import masume.mines.review.MissedStep;
import masume.mines.solver.hint.Idea;
import masume.page.Environment;
import masume.page.daily.Advice;
import masume.page.daily.Mistakes;
import masume.page.message.Message;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** Keeps the steps that the player has missed, as puzzles for {@code learn/}. */
public final class MistakeKeeper {
    private static final String FOLDER = "learn";

    private static final int MOST_OF_A_GAME = 3;

    private final Environment page;
    private final Mistakes mistakes;

    public MistakeKeeper(Environment page) {
        this.page = page;
        mistakes = new Mistakes(page, FOLDER);
    }

    /** A game that has ended stays in its slot. One that is in none is somebody else's. */
    public boolean isOwn(CharSequence game) {
        for (String slot : page.store().names(MinesSaves.OWN)) {
            if (requireNonNull(page.store().text(slot)).contentEquals(game)) {
                return true;
            }
        }
        return false;
    }

    /** Given the moves, the gravest first. The work goes on whatever the page turns to. */
    public void keep(MinesGame game, List<Integer> moves) {
        for (int move : moves.subList(0, Math.min(MOST_OF_A_GAME, moves.size()))) {
            var step = new MissedStep(game, move);
            new Slices(page.clock()).run(step, () -> {
                Puzzle puzzle = step.puzzle();
                if (puzzle != null) {
                    mistakes.add(TextInput.keyword(step.idea()), puzzle.lines(), true);
                }
            });
        }
    }

    /** With the lesson that teaches it. */
    @Nullable
    Advice advice() {
        Mistakes.Habit habit = mistakes.habit();
        Idea idea = habit == null ? null : TextInput.constant(habit.latest().cause(), Idea.values());
        if (habit == null || idea == null) {
            return null;
        }
        return new Advice(
                Advice.sentenceOn(habit, Message.of("mines.overlooked", HintWording.nameOf(idea))),
                HintWording.lessonOf(idea),
                FOLDER,
                "lesson=" + TextInput.keyword(idea));
    }
}
