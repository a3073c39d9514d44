package masume.mines.presenter.review;

import java.util.List;
import masume.mines.presenter.table.Captions;
import masume.mines.review.Finding;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What the page shows of a review, apart from the table. */
public interface ReviewView extends Captions {
    /** One move, or in a long game a few. Its height, in percent, tells how long it took. */
    record Bar(Finding.Grade grade, int height, boolean pause) {}

    /** The name is the end of its element's id, and of its text's key. */
    void showFigure(String name, String value);

    void showCount(Finding.Grade grade, int moves);

    void showPauses(int pauses, Message lost);

    /** It has a place for each move, and one for the end. */
    void showTimeline(List<Bar> bars, int moves);

    void showPractice(Message summary, List<Idea> ideas);

    /** The grade is null at the end. */
    void showMove(int move, Finding.@Nullable Grade grade, Message where, boolean makesPuzzle);

    void showPlayback(boolean playing, int speedPercent);
}
