package masume.page.editor;

import java.util.List;
import masume.page.FakeBrowser;
import masume.page.FakePage;

/** An editor that takes any text, in a fake browser. */
public final class EditorTab extends FakePage {
    public final FakeEditorPanel panel = new FakeEditorPanel(this);
    private final Editor editor;

    public EditorTab(FakeBrowser browser) {
        super(browser, "studio/");
        editor = new Editor(environment, panel, "film", "film", "example", text -> {});
        editor.setOpen(true);
    }

    EditorTab type(String text) {
        return type(text, Editor.Typing.KEY);
    }

    /** As one step. */
    public EditorTab write(String text) {
        return type(text, Editor.Typing.STEP);
    }

    public EditorTab type(String text, Editor.Typing how) {
        act(() -> editor.type(text, how));
        return this;
    }

    public EditorTab open(String text) {
        act(() -> editor.shelf().open(text));
        return this;
    }

    public EditorTab pick(String id) {
        act(() -> editor.shelf().pick(id));
        return this;
    }

    EditorTab delete(String title) {
        return deleteById(idOf(title));
    }

    public EditorTab deleteById(String id) {
        act(() -> editor.shelf().delete(id));
        return this;
    }

    EditorTab restore(String title) {
        act(() -> editor.shelf().restore(idOf(title)));
        return this;
    }

    private String idOf(String title) {
        return panel.shelf.stream()
                .filter(it -> it.title().equals(title))
                .findFirst()
                .orElseThrow()
                .id();
    }

    public String undo() {
        act(editor::undo);
        return panel.source;
    }

    public String redo() {
        act(editor::redo);
        return panel.source;
    }

    /** Opens each work of the list in turn, and then the one that was in sight again. */
    public List<String> texts() {
        turnTo();
        List<ShelfPresenter.Entry> listed =
                panel.shelf.stream().filter(it -> !it.deleted()).toList();
        List<String> texts =
                listed.stream().map(it -> pick(it.id()).panel.source).toList();
        listed.stream().filter(ShelfPresenter.Entry::inSight).forEach(it -> pick(it.id()));
        return texts;
    }

    public EditorTab reload() {
        close();
        return new EditorTab(browser);
    }
}
