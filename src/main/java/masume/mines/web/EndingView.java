package masume.mines.web;

import masume.browser.Dom;
import masume.browser.InputGuard;
import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.core.Figures;
import masume.mines.presenter.Ending;
import masume.page.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** The message over the page when a game ends, with its figures. */
final class EndingView {
    private final Root root;
    private final Runnable onDismiss;

    EndingView(Root root, Runnable onDismiss) {
        this.root = root;
        this.onDismiss = onDismiss;
        // The click that ended the game began on the board, so it is not a click on this.
        Dom.on(root.element(), "click", event -> {
            if (Dom.target(event, "button") == null) {
                dismiss();
            }
        });
        Dom.on(root.element(), "contextmenu", Event::preventDefault);
        root.onClick("see-board", this::dismiss);
        Keys.keepTabInside(root);
    }

    /** Null hides it. */
    void show(@Nullable Ending ending) {
        if (ending == null) {
            Dom.mark(root.element(), "hidden", true);
            return;
        }
        int solved = ending.solvedThreeBv();
        root.text("outcome", Message.of(ending.won() ? "mines.won" : "mines.lost"));
        root.text("stat-time", Ending.seconds(ending.millis()));
        root.text("stat-3bv", "" + ending.threeBv());
        root.text("stat-solved", solved < ending.threeBv() ? solved + " / " : "");
        root.text("stat-pace", ending.pace());
        root.text("stat-clicks", "" + ending.clicks());
        root.text("stat-efficiency", Figures.percent(solved, ending.clicks()));
        root.emptied("verdict");
        if (ending.verdict() != null) {
            showVerdict(ending.verdict());
        }
        root.show("copy-result", ending.hasDailyResult());
        InputGuard.protect(root.element());
        open();
    }

    void showVerdict(Message verdict) {
        root.text("verdict", verdict);
    }

    void open() {
        Dom.mark(root.element(), "hidden", false);
        if (Dom.mayMoveFocus()) {
            Dom.focus(root.element());
        }
    }

    void dismiss() {
        if (!root.element().isHidden()) {
            show(null);
            onDismiss.run();
        }
    }
}
