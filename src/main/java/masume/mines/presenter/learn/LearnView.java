package masume.mines.presenter.learn;

import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.Captions;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;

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

    Today.View today();

    /** Above the question, of a day's puzzle or a mistake. */
    void showOccasion(Message title);

    /** Hides the menu for the moment in which a review loads. */
    void expectReview(boolean expected);

    /** Puts a figure on each of its buttons. */
    void drawMenu();

    void showExamples(Course<StockWork> course);

    void showScreen(Screen screen);

    /** The puzzle in sight is one of the host's, and has a way to its collection and to the next. */
    void showHosted(boolean hosted);

    void offerWayBackToReview(boolean offered);

    void showAsk(Ask ask);

    /** A plain click says "mine", where a puzzle asks for both kinds. */
    boolean isFlagMode();

    /** What a click draws in the editor. */
    char brush();
}
