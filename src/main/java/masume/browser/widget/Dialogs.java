package masume.browser.widget;

import java.util.ArrayList;
import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens a {@code <dialog>} from a button with {@code data-opens}, and closes it from one with {@code data-closes}. */
public final class Dialogs {
    private final List<Runnable> openListeners = new ArrayList<>();
    private final Root root;

    public Dialogs(Root root) {
        this.root = root;
        Dom.on(root.element(), "click", event -> {
            if (Dom.target(event, "[data-closes]") != null) {
                close();
            }
            HTMLElement opener = Dom.target(event, "[data-opens]");
            if (opener != null) {
                open(opener.getAttribute("data-opens"));
            }
        });
    }

    /** Runs before any dialog opens: the time to pause, and to fill the dialog in. */
    public void onOpen(Runnable listener) {
        openListeners.add(listener);
    }

    /** Runs once the last dialog has closed, by any means. */
    public void onClose(Runnable listener) {
        for (HTMLElement dialog : root.all("dialog")) {
            Dom.on(dialog, "close", event -> {
                if (!isAnyOpen()) {
                    listener.run();
                }
            });
        }
    }

    /** An open dialog covers the whole page, whoever it belongs to. */
    @JSBody(script = "return !!document.querySelector('dialog[open]');")
    public static native boolean isAnyOpen();

    public void open(String name) {
        close();
        for (Runnable listener : openListeners) {
            listener.run();
        }
        for (HTMLElement stale : root.all("dialog .notice")) {
            stale.delete();
        }
        showModal(root.part(name));
    }

    public void close() {
        for (HTMLElement dialog : root.all("dialog[open]")) {
            close(dialog);
        }
    }

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);
}
