package masume.browser.widget;

import java.util.List;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.page.editor.Editor;
import masume.page.editor.Publishing;
import masume.page.editor.ShelfPresenter;
import masume.page.message.Message;

/** An editor's text, what is said of it, undo and redo, the buttons that share it, and the list of works. */
public final class EditorPanel implements Editor.View {
    private final Root root;
    private final SourceBox source;
    private final ShelfList shelf;

    public EditorPanel(Root root) {
        this.root = root;
        source = new SourceBox(root.input("source"));
        shelf = new ShelfList(root);
    }

    public void connect(Editor editor, Publishing publishing) {
        source.connect(editor);
        shelf.connect(editor.shelf());
        root.onClick("undo-edit", editor::undo);
        root.onClick("redo-edit", editor::redo);
        root.onClick("copy-link", publishing::copyLink);
        root.onClick("share", publishing::share);
    }

    /** Types at the caret, as a button does, and returns the whole text. */
    public String insert(String text) {
        return source.insert(text);
    }

    @Override
    public void showSource(String text, boolean canUndo, boolean canRedo) {
        source.show(text);
        root.enable("undo-edit", canUndo);
        root.enable("redo-edit", canRedo);
    }

    @Override
    public void showStatus(Message status, Editor.Standing standing) {
        root.text("status", status);
        root.element().setAttribute("data-standing", TextInput.keyword(standing));
    }

    @Override
    public void showShelf(List<ShelfPresenter.Entry> works) {
        shelf.show(works);
    }

    @Override
    public String inWords(Message message) {
        return Texts.get(message);
    }
}
