package masume.page.editor;

import masume.page.FakePage;
import masume.page.message.Message;

/** What an editor shows of its text. */
public final class FakeEditorPanel implements Editor.View {
    public String source;
    public String status;
    public Editor.Standing standing;
    public boolean canUndo;
    public boolean canRedo;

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
    public String inWords(Message message) {
        return page.words(message);
    }
}
