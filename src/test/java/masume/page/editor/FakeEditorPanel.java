package masume.page.editor;

import java.util.List;
import masume.page.FakePage;
import masume.page.message.Message;

/** What an editor shows of its text. */
public final class FakeEditorPanel implements Editor.View {
    public String source;
    public String status;
    public Editor.Standing standing;
    public boolean canUndo;
    public boolean canRedo;
    public List<ShelfPresenter.Entry> shelf = List.of();

    private final FakePage page;

    public FakeEditorPanel(FakePage page) {
        this.page = page;
    }

    @Override
    public void showSource(String text, boolean undoable, boolean redoable) {
        source = text;
        canUndo = undoable;
        canRedo = redoable;
    }

    @Override
    public void showStatus(Message shown, Editor.Standing shownStanding) {
        status = page.words(shown);
        standing = shownStanding;
    }

    @Override
    public void showShelf(List<ShelfPresenter.Entry> entries) {
        shelf = entries;
    }

    /** Of the works that have not been deleted, the latest first. */
    public List<String> titles() {
        return shelf.stream()
                .filter(it -> !it.deleted())
                .map(ShelfPresenter.Entry::title)
                .toList();
    }

    /** Picks the work that comes second in the list. */
    public void pickEarlier(Editor editor) {
        page.act(() -> editor.shelf().pick(shelf.get(1).id()));
    }

    @Override
    public String inWords(Message message) {
        return page.words(message);
    }
}
