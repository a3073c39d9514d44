package masume.mines.presenter.table;

import java.util.List;
import masume.mines.Grid;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The words around the table of a puzzle, a lesson or a review. */
public interface Captions {
    /** The size of the board, and the words above it. */
    void showHeading(Grid grid, Message words);

    /** The total of mines, and how much has been found. */
    void showFacts(List<Message> facts);

    void showVerdict(@Nullable Message headline, @Nullable Message reason);

    /** After the verdict, and it goes with that. Null offers none. */
    void offerLesson(@Nullable Idea idea);
}
