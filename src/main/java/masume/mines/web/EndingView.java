package masume.mines.web;

import masume.browser.Dom;
import masume.browser.InputGuard;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Keys;
import masume.browser.widget.More;
import masume.core.Figures;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.table.Excerpt;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The message over the page when a game ends, with its figures. */
final class EndingView {
    private final Root root;
    private final Runnable onDismiss;

    private final HTMLElement figures;
    private Runnable openLesson = () -> {};
    private boolean quiet;

    /** The figures are the line beside the board, which stays when the message has gone. */
    EndingView(Root root, HTMLElement figures, Runnable onDismiss) {
        this.figures = figures;
        this.root = root;
        this.onDismiss = onDismiss;
        // The click that ended the game began on the board, so it is not a click on this.
        Dom.on(root.element(), "click", event -> {
            if (Dom.target(event, "button, label") == null) {
                dismiss();
            }
        });
        Dom.on(root.element(), "contextmenu", Event::preventDefault);
        root.onClick("see-board", this::dismiss);
        root.onClick("lesson", () -> openLesson.run());
        Keys.keepTabInside(root);
    }

    void setQuiet(boolean staysAway) {
        quiet = staysAway;
    }

    /** Null hides it. */
    void show(@Nullable Ending ending) {
        figures.setTextContent("");
        if (ending == null) {
            Dom.mark(root.element(), "hidden", true);
            return;
        }
        int solved = ending.solvedThreeBv();
        Message outcome = Message.of(ending.won() ? "mines.won" : "mines.lost");
        String part = solved < ending.threeBv() ? solved + " / " : "";
        Texts.append(figures, "mines.figures", outcome, Ending.seconds(ending.millis()));
        Texts.append(
                Dom.append(figures, "span", "statistics"),
                "mines.statistics-line",
                part + ending.threeBv(),
                ending.pace(),
                ending.clicks());
        root.text("outcome", outcome);
        root.text("won-in", Ending.seconds(ending.millis()));
        root.text("stat-time", Ending.seconds(ending.millis()));
        root.text("stat-3bv", "" + ending.threeBv());
        root.text("stat-solved", part);
        root.text("stat-pace", ending.pace());
        root.text("stat-clicks", "" + ending.clicks());
        root.text("stat-efficiency", Figures.percent(solved, ending.clicks()));
        root.emptied("verdict");
        root.emptied("excerpt");
        if (ending.verdict() != null) {
            root.text("verdict", ending.verdict());
        }
        root.show("lesson", false);
        More.foldAll(root);
        if (!quiet) {
            InputGuard.protect(root.element());
            open();
        }
    }

    void showVerdict(Message verdict, Excerpt excerpt) {
        root.text("verdict", verdict);
        CellPicture.draw(root.part("excerpt"), excerpt.width(), excerpt.cells(), excerpt.faces(), excerpt.looks()::get);
    }

    void offerLesson(Message label, Runnable open) {
        openLesson = open;
        root.text("lesson", label);
        root.show("lesson", true);
    }

    void open() {
        Dom.mark(root.element(), "hidden", false);
        if (Dom.mayMoveFocus()) {
            Dom.focus(root.element());
        }
    }

    void dismiss() {
        if (!root.element().isHidden()) {
            Dom.mark(root.element(), "hidden", true);
            onDismiss.run();
        }
    }
}
