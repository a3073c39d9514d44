package masume.mines.presenter.learn;

import java.util.List;
import masume.mines.Grid;
import masume.mines.solver.Idea;
import masume.page.Message;
import org.jspecify.annotations.Nullable;

/** The words around the table, which the page and the review's script both write. */
public interface Captions {
    /** The size of the board, and the words above it. */
    void showHeading(Grid grid, Message words);

    /** The total of mines, and how much has been found. */
    void showFacts(List<Message> facts);

    void showVerdict(@Nullable Message headline, @Nullable Message reason);

    /** After the verdict, and it goes with that. Null offers none. */
    void offerLesson(@Nullable Idea idea);
}
