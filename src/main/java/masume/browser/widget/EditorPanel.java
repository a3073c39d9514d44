package masume.browser.widget;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.page.editor.Editor;
import masume.page.editor.Publishing;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLInputElement;

/** An editor's text, what is said of it, undo and redo, and the buttons that share it. */
public final class EditorPanel implements Editor.View {
    private final Root root;
    private final HTMLInputElement source;

    public EditorPanel(Root root) {
        this.root = root;
        source = root.input("source");
    }

    public void connect(Editor editor, Publishing publishing) {
        Dom.on(source, "input", event -> editor.type(source.getValue()));
        root.onClick("undo-edit", editor::undo);
        root.onClick("redo-edit", editor::redo);
        root.onClick("copy-link", publishing::copyLink);
        root.onClick("copy-embed", publishing::copyEmbedCode);
        // The browser's own undo knows only what was typed.
        Keys.onUndo(() -> source.getOffsetWidth() > 0, editor::undo, editor::redo);
    }

    @Override
    public void showSource(String text, boolean canUndo, boolean canRedo) {
        if (!text.equals(source.getValue())) {
            source.setValue(text);
        }
        root.enable("undo-edit", canUndo);
        root.enable("redo-edit", canRedo);
    }

    @Override
    public void showStatus(Message status, Editor.Standing standing) {
        root.text("status", status);
        root.element().setAttribute("data-standing", TextInput.keyword(standing));
    }

    @Override
    public String inWords(Message message) {
        return Texts.get(message);
    }
}
