package masume.mines.presenter.learn;

import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.Captions;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.page.editor.Course;
import masume.page.editor.Editor;

/** What the page of lessons, reviews and puzzles can show. */
public interface LearnView extends Captions {
    enum Screen {
        MENU,
        EDITING,
        ASKING,
        RIGHT,
        WRONG,
        REVIEW,
        ANALYSIS
    }

    TableView table();

    Editor.View editor();

    Lessons.View lessons();

    ReviewView review();

    /** Hides the menu for the moment in which a review loads. */
    void expectReview(boolean expected);

    /** Puts a figure on each of its buttons. */
    void drawMenu();

    void showExamples(Course<Example> course);

    void showScreen(Screen screen);

    void offerWayBackToReview(boolean offered);

    void showAsk(Ask ask);

    /** A plain click says "mine", where a puzzle asks for both kinds. */
    boolean isFlagMode();

    /** What a click draws in the editor. */
    char brush();
}
