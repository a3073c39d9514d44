package masume.page.editor;

import java.util.function.Consumer;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.message.Message;
import masume.page.time.Timer;

/** The text side of an editor. Every change, also by brush or button, is a change of the text, which is then read anew. */
public final class Editor {
    private static final int TYPING_PAUSE_MILLIS = 1000;

    public interface View {
        void showSource(String text, boolean canUndo, boolean canRedo);

        void showStatus(Message status, Standing standing);

        /** For an example, which becomes the author's text in the language of the moment. */
        String inWords(Message message);
    }

    public enum Standing {
        GOOD,
        /** It can be shared, but may not be what the author meant. */
        DOUBTFUL,
        BROKEN
    }

    private final Environment page;
    private final View view;
    private final String links;
    private final Draft draft;
    private final Timer typing;
    private final Consumer<String> reader;
    private Message status = Message.of("site.opening");
    private Standing standing = Standing.BROKEN;
    private boolean open;

    /**
     * @param links the names of the fragments that the page opens, between spaces
     * @param reader refuses the text, or {@linkplain #report reports} on it
     */
    public Editor(Environment page, View view, String kind, String links, String example, Consumer<String> reader) {
        this.page = page;
        this.view = view;
        this.links = links;
        this.reader = reader;
        draft = new Draft(page.store(), kind, example);
        typing = new Timer(page.clock());
        page.store().onOutsideChange(() -> {
            if (draft.follow()) {
                refresh();
            }
        });
    }

    /** While it is closed, the page shows something else, and the text is not read. */
    public void setOpen(boolean isOpen) {
        open = isOpen;
        refresh();
    }

    public String text() {
        return draft.text();
    }

    /** A link that is pasted over the text is opened, and the draft stays. */
    public void type(String text) {
        String fragment = Links.fragmentIn(text, links);
        if (fragment == null) {
            draft.change(text, typing.isPending());
        } else {
            page.address().assignFragment(fragment, true);
        }
        refresh();
        typing.after(TYPING_PAUSE_MILLIS, () -> {});
    }

    /** One that continues the last change, as a brush stroke does, is undone together with it. */
    public void change(String text, boolean continues) {
        draft.change(text, continues);
        refresh();
    }

    /** Another work takes the draft's place. */
    public void replace(String text) {
        if (!text.equals(text())) {
            draft.replace(text);
            page.notices().flash(Message.of("editor.replaced"));
            refresh();
        }
    }

    public void undo() {
        draft.step(-1);
        refresh();
    }

    public void redo() {
        draft.step(1);
        refresh();
    }

    public void report(Message next, Standing nextStanding) {
        status = next;
        standing = nextStanding;
        view.showStatus(status, standing);
    }

    /** Tells whether the text can be shared or tried. If not, the author is told why. */
    public boolean confirmUsable() {
        if (standing == Standing.BROKEN) {
            page.notices().flash(status);
        }
        return standing != Standing.BROKEN;
    }

    private void refresh() {
        typing.cancel();
        if (open) {
            view.showSource(text(), draft.canUndo(), draft.canRedo());
            try {
                reader.accept(text());
            } catch (Refusal cause) {
                report(Message.why(cause), Standing.BROKEN);
            }
        }
    }
}
