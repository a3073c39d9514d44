package masume.browser;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens a {@code <dialog>} from a button with {@code data-opens}, and closes it from one with {@code data-closes}. */
public final class Dialogs {
    private static final List<Runnable> OPEN_LISTENERS = new ArrayList<>();

    private Dialogs() {}

    /** A page without dialogs does not call this, and so does not carry the code. */
    public static void start() {
        Dom.on(Dom.document(), "click", event -> {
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
    public static void onOpen(Runnable listener) {
        OPEN_LISTENERS.add(listener);
    }

    public static boolean isOpen() {
        return Dom.document().querySelector("dialog[open]") != null;
    }

    public static void open(String id) {
        close();
        for (Runnable listener : OPEN_LISTENERS) {
            listener.run();
        }
        for (HTMLElement stale : Dom.all("dialog .notice")) {
            stale.delete();
        }
        showModal(Dom.byId(id));
    }

    public static void close() {
        for (HTMLElement dialog : Dom.all("dialog[open]")) {
            close(dialog);
        }
    }

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);
}
