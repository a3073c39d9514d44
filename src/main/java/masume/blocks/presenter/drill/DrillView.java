package masume.blocks.presenter.drill;

import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Tile;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.presenter.effects.Effects;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** What the page of drills can show. */
public interface DrillView {
    enum Screen {
        MENU,
        EDITING,
        READY,
        PLAYING,
        SOLVED,
        FAILED
    }

    /** The buttons that come and go. Each one's keyword is its element's id. */
    enum Button {
        UNDO,
        REDO,
        SHOW_PAGES,
        KEEP,
        KEEP_FOUND,
        HINT,
        NEXT_DRILL,
        PAGE_BEFORE,
        PAGE_AFTER
    }

    Editor.View editor();

    RatePresenter.View rate();

    Today.View today();

    void usePatterns(boolean used);

    void showScreen(Screen screen);

    /** The drill in sight is one of the host's, and has a way to its collection. */
    void showHosted(boolean hosted);

    /** Each try of the drill in sight is another, so that is what its main button offers. */
    void showVaried(boolean varied);

    /** Puts a figure on each of its buttons. */
    void drawMenu();

    void showProgress(Course<StockWork> course);

    void showTitle(Message title);

    /** Under the title: the goal, or a page's comment. */
    void showNote(Message note);

    void showOutcome(Message outcome);

    void offer(Button button, boolean offered);

    /** Which page is in sight, or null while the drill is played. */
    void showPager(@Nullable String place);

    /** The shape that is to be built shows as dots. */
    void draw(Game game, Effects effects, @Nullable Field shape);

    /** With the piece on its way to its place, if the page has one. */
    void draw(DiagramPage page, @Nullable Piece moving);

    /** The index is among its {@linkplain Drill#ownPages own pages}. */
    void drawDraft(Drill drill, int page);

    /** The field for the queue or the hold has something that is no piece. */
    void showFieldsRefused(boolean refused);

    /** What a touch draws in the editor. */
    Tile brush();
}
