package masume.page.editor;

import java.util.List;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.message.Message;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** The text side of an editor. Every change, also by brush or button, is a change of the text, which is then read anew. */
public final class Editor {
    private static final int TYPING_PAUSE_MILLIS = 1000;

    public interface View {
        void showSource(String text, boolean canUndo, boolean canRedo);

        void showStatus(Message status, Standing standing);

        void showShelf(List<ShelfPresenter.Entry> works);

        /** For an example, which becomes the author's text in the language of the moment. */
        String inWords(Message message);
    }

    /** How the text box came to change. */
    public enum Typing {
        /** It is undone together with the keys just before it. */
        KEY,
        /** A step of its own: a paste, a change of what is selected, or the start of what an IME composes. */
        STEP,
        /** An IME goes on with its word, however long the author has thought. */
        COMPOSING,
        /** All of the text was selected. */
        OVER_ALL,
        UNDO,
        REDO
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
    private final ShelfPresenter shelf;
    private final Timer typing;
    private final Consumer<String> reader;
    private Message status = Message.of("site.opening");
    private Standing standing = Standing.BROKEN;
    private boolean open;

    /** The text that the reader was last given. */
    private @Nullable String read;

    /**
     * @param links the names of the fragments that the page opens, between spaces
     * @param reader refuses the text, or {@linkplain #report reports} on it
     */
    public Editor(Environment page, View view, String kind, String links, String example, Consumer<String> reader) {
        this.page = page;
        this.view = view;
        this.links = links;
        this.reader = reader;
        shelf = new ShelfPresenter(page, kind, example, this::refresh);
        typing = new Timer(page.clock());
    }

    /** While it is closed, the page shows something else, and the text is not read. */
    public void setOpen(boolean isOpen) {
        open = isOpen;
        read = null;
        refresh();
    }

    public ShelfPresenter shelf() {
        return shelf;
    }

    public String text() {
        return shelf.draft().text();
    }

    /** A link that is pasted over the text is opened, and the text stays. */
    public void type(String text, Typing how) {
        // A browser may report one paste as several changes.
        if (text.equals(text())) {
            return;
        }
        String fragment = Links.fragmentIn(text, links);
        if (fragment != null) {
            page.address().assignFragment(fragment, true);
        } else if (how == Typing.OVER_ALL) {
            shelf.writeOver(text);
        } else if (how == Typing.UNDO || how == Typing.REDO) {
            shelf.draft().stepTo(text, how == Typing.UNDO ? -1 : 1);
        } else {
            shelf.draft().change(text, how == Typing.COMPOSING || (how == Typing.KEY && typing.isPending()));
        }
        refresh();
        if (how == Typing.KEY) {
            typing.after(TYPING_PAUSE_MILLIS, () -> {});
        }
    }

    /** One that continues the last change, as a brush stroke does, is undone together with it. */
    public void change(String text, boolean continues) {
        shelf.draft().change(text, continues);
        refresh();
    }

    /** The text becomes another work, and the one in hand stays on the shelf. */
    public void writeOver(String text) {
        shelf.writeOver(text);
        refresh();
    }

    public void undo() {
        shelf.draft().step(-1);
        refresh();
    }

    public void redo() {
        shelf.draft().step(1);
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
        if (!open) {
            return;
        }
        view.showSource(text(), shelf.draft().canStep(-1), shelf.draft().canStep(1));
        view.showShelf(shelf.entries());
        if (!text().equals(read)) {
            read = text();
            try {
                reader.accept(text());
            } catch (Refusal cause) {
                report(Message.why(cause), Standing.BROKEN);
            }
        }
    }
}
