package masume.mines.web.learn;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.EditorPanel;
import masume.browser.widget.Keys;
import masume.browser.widget.MenuEntry;
import masume.browser.widget.More;
import masume.browser.widget.TodayPanel;
import masume.core.TextInput;
import masume.mines.presenter.figure.PositionDrawing;
import masume.mines.presenter.learn.Diagram;
import masume.mines.presenter.learn.LearnPresenter;
import masume.mines.presenter.learn.LearnView;
import masume.mines.presenter.learn.Lessons;
import masume.mines.presenter.learn.PuzzleEditor;
import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.hint.Idea;
import masume.mines.web.MinefieldView;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The page around the table: the menu, the question and the verdict, and the editor's tools. */
final class LearnDisplay extends CaptionDisplay implements LearnView {
    private final MinefieldView table;
    private final EditorPanel panel;
    private final LessonDisplay lessons;
    private final ReviewDisplay review;
    private final TodayPanel today;

    private List<StockWork> examples = List.of();
    private Screen shown = Screen.MENU;

    LearnDisplay(Root root, MinefieldView table) {
        super(root);
        this.table = table;
        panel = new EditorPanel(root);
        lessons = new LessonDisplay(root);
        review = new ReviewDisplay(root);
        today = new TodayPanel(root);
    }

    void connect(LearnPresenter presenter) {
        examples = presenter.examples();
        for (StockWork example : examples) {
            HTMLElement button = MenuEntry.append(root.part("examples"), example.title());
            button.setAttribute("data-part", "example-" + example.name());

            Dom.onClick(button, () -> {
                Dom.mark(root.element(), "data-from-menu", true);
                presenter.ask(example);
            });
        }
        root.onClick("again", () -> {
            presenter.again();
            table.focusCursor();
        });
        root.onClick("make", presenter.route()::edit);
        root.onClick("edit", presenter.route()::edit);
        root.onClick("try", presenter.route()::tryDraft);
        root.onClick("to-menu", presenter.route()::toMenu);
        root.onClick("analyse", presenter::analyse);
        root.onClick("next-work", presenter::goOn);
        root.onClick("to-review", presenter::backToReview);
        lessons.connect(presenter);
        today.connect(presenter.today(), () -> Dom.mark(root.element(), "data-from-menu", true));
        root.onClick("hint", presenter::hint);
        More.mount(root);
        review.connect(presenter.review());
        root.onClick("same-board", presenter::playSameBoard);
        root.onClick("try-moment", presenter::tryMoment);
        panel.connect(presenter.editor().text(), presenter.publishing());
        connect(presenter.editor());
    }

    private void connect(PuzzleEditor editor) {
        root.onClick("wider", () -> editor.grow(1, 0));
        root.onClick("narrower", () -> editor.grow(-1, 0));
        root.onClick("taller", () -> editor.grow(0, 1));
        root.onClick("shorter", () -> editor.grow(0, -1));
        Dom.on(root.part("asks"), "change", event -> editor.askFor(root.chosen("ask", Ask.values())));
        Dom.on(table.table(), "keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            if (shown == Screen.EDITING
                    && key.length() == 1
                    && Keys.isForGame(event)
                    && editor.type(table.cursor(), key.charAt(0))) {
                event.preventDefault();
            }
        });
    }

    @Override
    public TableView table() {
        return table;
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void showHosted(boolean hosted) {
        Dom.mark(root.element(), "data-hosted", hosted);
    }

    @Override
    public void drawMenu() {
        for (StockWork example : examples) {
            MenuEntry.draw(
                    root.part("example-" + example.name()),
                    PositionDrawing.of(PuzzleText.read(example.text(Texts::get))));
        }
        for (Idea idea : Idea.values()) {
            MenuEntry.draw(lessons.entryOf(idea), Diagram.of(idea).picture());
        }
    }

    @Override
    public void showExamples(Course<StockWork> course) {
        course.show((example, standing) -> MenuEntry.mark(root.part("example-" + example.name()), standing));
    }

    /** The button that led to another screen is gone, and the keyboard must not be left with nothing. */
    @Override
    public void showScreen(Screen screen) {
        if (screen != shown && !(isQuiz(screen) && isQuiz(shown))) {
            Dom.scrollToTop();
        }
        shown = screen;
        root.setState(TextInput.keyword(screen));
        root.rescueFocus(screen == Screen.MENU ? "menu-title" : "question");
    }

    private static boolean isQuiz(Screen screen) {
        return screen == Screen.ASKING || screen == Screen.RIGHT || screen == Screen.WRONG;
    }

    @Override
    public void showAsk(Ask ask) {
        root.element().setAttribute("data-ask", TextInput.keyword(ask));
        root.choose("ask", TextInput.keyword(ask));
        root.choose("says", "safe");
    }

    @Override
    public Lessons.View lessons() {
        return lessons;
    }

    @Override
    public ReviewView review() {
        return review;
    }

    @Override
    public void expectReview(boolean expected) {
        Dom.mark(root.element(), "data-expects-review", expected);
        root.enable("analyse", true);
    }

    @Override
    public void offerWayBackToReview(boolean offered) {
        root.show("to-review", offered);
    }

    @Override
    public boolean isFlagMode() {
        return root.chosen("says").equals("mine");
    }

    @Override
    public char brush() {
        return root.chosen("brush").charAt(0);
    }

    @Override
    public Today.View today() {
        return today;
    }

    @Override
    public void showOccasion(Message title) {
        root.text("occasion", title);
    }
}
