package masume.mines.presenter.learn;

import java.util.List;
import masume.page.Environment;
import masume.page.works.Course;
import masume.page.works.StockWork;

/** The puzzles on the menu, and which of them the player has solved. */
final class Examples {
    static final String STOCK = "stock.learn.";

    private static final String SOLVED = "learn.solved.example.";

    private final Environment page;
    private final LearnView view;
    private final List<StockWork> all;

    Examples(Environment page, LearnView view) {
        this.page = page;
        this.view = view;
        all = StockWork.all(STOCK, view.editor()::inWords);
    }

    List<StockWork> all() {
        return all;
    }

    void show() {
        view.showExamples(new Course<>(
                all, example -> page.settings().load(SOLVED + example.name(), text -> text) != null));
    }

    /** An example travels as any puzzle's text does, under a question in the player's language. */
    void noteSolved(String text) {
        for (StockWork example : all) {
            if (text.equals(example.text(view.editor()::inWords))) {
                page.settings().save(SOLVED + example.name(), 1, "1");
                show();
            }
        }
    }
}
