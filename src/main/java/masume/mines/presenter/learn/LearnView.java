package masume.mines.presenter.learn;

import java.util.List;
import masume.mines.presenter.TableView;
import masume.mines.puzzle.Puzzle;
import masume.page.Message;
import masume.page.editor.Editor;
import org.jspecify.annotations.Nullable;

/** What the page of puzzles can show. */
public interface LearnView {
    enum Screen {
        MENU,
        EDITING,
        ASKING,
        RIGHT,
        WRONG
    }

    TableView table();

    Editor.View editor();

    void showScreen(Screen screen);

    /** Its size, what it asks for, and the words above it. */
    void showPuzzle(Puzzle puzzle, Message question);

    /** The total of mines, and how much has been found. */
    void showFacts(List<Message> facts);

    void showVerdict(@Nullable Message headline, @Nullable Message reason);

    /** A plain click says "mine", where a puzzle asks for both kinds. */
    boolean isFlagMode();

    /** What a click draws in the editor. */
    char brush();
}
