package masume.mines.web.learn;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.EditorPanel;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.mines.presenter.TableView;
import masume.mines.presenter.learn.Example;
import masume.mines.presenter.learn.LearnPresenter;
import masume.mines.presenter.learn.LearnView;
import masume.mines.presenter.learn.PuzzleEditor;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.web.FieldView;
import masume.page.Message;
import masume.page.editor.Editor;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The page around the table: the menu, the question and the verdict, and the editor's tools. */
final class LearnDisplay implements LearnView {
    private final Root root;
    private final FieldView table;
    private final EditorPanel panel;
    private Screen shown = Screen.MENU;

    LearnDisplay(Root root, FieldView table) {
        this.root = root;
        this.table = table;
        panel = new EditorPanel(root);
    }

    void connect(LearnPresenter presenter) {
        for (Example example : Example.values()) {
            HTMLElement button = Dom.append(root.part("examples"), "button", "");
            Texts.append(button, example.title());
            Dom.onClick(button, () -> {
                Dom.mark(root.element(), "data-from-menu", true);
                presenter.ask(example);
            });
        }
        root.onClick("again", () -> {
            presenter.again();
            table.focusCursor();
        });
        root.onClick("make", presenter::edit);
        root.onClick("edit", presenter::edit);
        root.onClick("try", presenter::tryDraft);
        root.onClick("to-menu", presenter::toMenu);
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

    /** The button that led to another screen is gone, and the keyboard must not be left with nothing. */
    @Override
    public void showScreen(Screen screen) {
        if (screen != shown && (shown == Screen.MENU || shown == Screen.EDITING || screen == Screen.EDITING)) {
            Dom.scrollToTop();
        }
        shown = screen;
        root.setState(TextInput.keyword(screen));
        root.rescueFocus(screen == Screen.MENU ? "make" : "question");
    }

    @Override
    public void showPuzzle(Puzzle puzzle, Message question) {
        root.text("question", question);
        root.element().setAttribute("style", "--columns:" + puzzle.width() + ";--rows:" + puzzle.height());
        root.element().setAttribute("data-ask", TextInput.keyword(puzzle.ask()));
        root.choose("ask", TextInput.keyword(puzzle.ask()));
        root.choose("says", "safe");
    }

    @Override
    public void showFacts(List<Message> facts) {
        HTMLElement line = root.emptied("facts");
        for (Message fact : facts) {
            Texts.append(Dom.append(line, "span", ""), fact);
        }
    }

    @Override
    public void showVerdict(@Nullable Message headline, @Nullable Message reason) {
        HTMLElement line = root.emptied("advice");
        if (headline != null) {
            Texts.append(Dom.append(line, "b", ""), headline);
        }
        if (reason != null) {
            Texts.append(line, reason);
        }
    }

    @Override
    public boolean isFlagMode() {
        return root.chosen("says").equals("mine");
    }

    @Override
    public char brush() {
        return root.chosen("brush").charAt(0);
    }
}
