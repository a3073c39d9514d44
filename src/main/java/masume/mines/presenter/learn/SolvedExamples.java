package masume.mines.presenter.learn;

import java.util.List;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.editor.Course;

/** Which of the menu's puzzles the player has solved. */
final class SolvedExamples {
    private static final String SOLVED = "learn.solved.example.";

    private final Environment page;
    private final LearnView view;

    SolvedExamples(Environment page, LearnView view) {
        this.page = page;
        this.view = view;
    }

    void show() {
        view.showExamples(new Course<>(
                List.of(Example.values()),
                example -> page.settings().load(SOLVED + TextInput.keyword(example), text -> text) != null));
    }

    /** An example travels as any puzzle's text does, under a question in the player's language. */
    void note(String solved) {

        for (Example example : Example.values()) {
            if (solved.endsWith("\n" + example.position())) {
                page.settings().save(SOLVED + TextInput.keyword(example), 1, "1");
                show();
            }
        }
    }
}
