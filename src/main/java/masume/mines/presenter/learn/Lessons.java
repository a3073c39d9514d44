package masume.mines.presenter.learn;

import java.util.List;
import java.util.function.Consumer;
import masume.core.Rng;
import masume.core.TextInput;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.generate.Exercise;
import masume.mines.solver.hint.Idea;
import masume.page.Environment;
import masume.page.daily.PuzzleEvent;
import masume.page.time.Slices;
import masume.page.works.Course;
import org.jspecify.annotations.Nullable;

/** A lesson with its endless row of puzzles, and how far the player has come in each. */
public final class Lessons {
    /** So many puzzles, each right at the first try, make a lesson count as learnt. */
    public static final int GOAL = 3;

    private static final int DOUBLE_TAP_MILLIS = 400;
    private static final String SOLVED = "learn.solved.";

    /** What the page shows of lessons. */
    public interface View {
        /** Null takes it away. */
        void showLesson(@Nullable Idea idea);

        void showDiagram(Diagram diagram);

        /** On the menu, and in the lesson if it is that one. */
        void showProgress(Idea idea, int solved);

        void showCourse(Course<Idea> course);
    }

    private final Environment page;
    private final LearnView view;
    private final Slices slices;
    private final Consumer<Quiz> onQuiz;
    private final Rng rng;
    private @Nullable Idea current;
    private double tappedAt = Double.NEGATIVE_INFINITY;

    Lessons(Environment page, LearnView view, Slices slices, Consumer<Quiz> onQuiz) {
        this.page = page;
        this.view = view;
        this.slices = slices;
        this.onQuiz = onQuiz;
        Integer seed = page.parameters().seed();
        rng = seed == null ? page.entropy().generator() : new Rng(seed);
    }

    @Nullable
    Idea current() {
        return current;
    }

    void showProgress() {
        for (Idea idea : Idea.values()) {
            view.lessons().showProgress(idea, solved(idea));
        }
        view.lessons().showCourse(course());
    }

    Course<Idea> course() {
        return new Course<>(List.of(Idea.values()), idea -> solved(idea) >= GOAL);
    }

    void close() {
        current = null;
        view.lessons().showLesson(null);
    }

    void open(Idea idea) {
        current = idea;
        view.lessons().showLesson(idea);
        view.lessons().showDiagram(Diagram.of(idea));
        view.lessons().showProgress(idea, solved(idea));
        deal(idea);
    }

    /** One button says "try again" and then "next puzzle", and a double tap must not do both. */
    boolean isSecondTap() {
        double before = tappedAt;
        tappedAt = page.clock().now();
        return tappedAt - before < DOUBLE_TAP_MILLIS;
    }

    void deal(Idea idea) {
        var exercise = new Exercise(idea, rng);
        slices.run(exercise, () -> {
            var judge = new Judge(Puzzle.of(exercise.position(), idea));
            judge.finish();
            PuzzlePage.present(judge.puzzle(), view);
            onQuiz.accept(new Quiz(page, view, slices, judge, Quiz.Purpose.LESSON, event -> {
                if (event == PuzzleEvent.SOLVED) {
                    count(idea);
                }
            }));
        });
    }

    private void count(Idea idea) {
        page.settings().save(SOLVED + TextInput.keyword(idea), 1, "" + (solved(idea) + 1));
        showProgress();
    }

    private int solved(Idea idea) {
        Integer solved = page.settings().load(SOLVED + TextInput.keyword(idea), text -> TextInput.integers(text, 1)[0]);
        return solved == null ? 0 : Math.max(0, solved);
    }
}
