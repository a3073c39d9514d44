package masume.mines.web;

import static java.util.Objects.requireNonNull;

import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Texts;
import masume.core.Figures;
import masume.mines.Game;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.State;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The message over the page when a game ends, with its figures. */
final class Ending {
    private final HTMLElement message = Dom.byId("msg");
    private final Runnable onDismiss;

    Ending(Runnable onDismiss) {
        this.onDismiss = onDismiss;
        // The click that ended the game began on the board, so it is not a click on this. The second of a double is.
        Dom.on(message, "click", (MouseEvent event) -> {
            if (event.getDetail() < 2 && Dom.target(event, "button") == null) {
                dismiss();
            }
        });
        Dom.on(message, "contextmenu", Event::preventDefault);
        Dom.onClick("see-board", this::dismiss);
        Dom.onClick("show-result", this::open);
    }

    void show(Round round, boolean isBest) {
        Game game = round.game();
        int solved = game.field().solvedThreeBv();
        int total = requireNonNull(round.layout()).threeBv();
        Texts.put("outcome", game.state() == State.WIN ? "mines.won" : "mines.lost");
        Dom.text("stat-time", seconds(game.millis()));
        Dom.text("stat-3bv", "" + total);
        Dom.text("stat-solved", solved < total ? solved + " / " : "");
        Dom.text("stat-pace", Figures.ratio(solved * 1000.0, game.millis()));
        Dom.text("stat-clicks", "" + game.clicks());
        Dom.text("stat-efficiency", Figures.percent(solved, game.clicks()));
        Dom.emptied("verdict");
        if (game.state() == State.WIN && (isBest || round.isHelped())) {
            Texts.put("verdict", isBest ? "mines.new-best" : "mines.helped");
        }
        Dom.show("copy-result", round.origin() instanceof Origin.Daily);
        open();
    }

    static String seconds(int millis) {
        return Figures.decimal(millis / 10, 2);
    }

    /** A line to post, which gives nothing of the board away. */
    static String dailyResult(Round round) {
        Game game = round.game();
        int solved = game.field().solvedThreeBv();
        String outcome = game.state() == State.WIN
                ? "✅ " + seconds(game.millis()) + " s, " + Figures.ratio(solved * 1000.0, game.millis()) + " 3BV/s"
                : "💥 " + Figures.percent(solved, requireNonNull(round.layout()).threeBv());
        return Texts.get("mines.daily-of", ((Origin.Daily) round.origin()).day().date()) + "\n" + outcome
                + (round.isHelped() ? " 💡" : "") + "\n" + Page.address() + "?daily=1";
    }

    private void open() {
        Dom.show("msg", true);
        if (Dom.hasFocus()) {
            Dom.focus(message);
        }
    }

    void hide() {
        Dom.show("msg", false);
    }

    boolean isShown() {
        return !message.isHidden();
    }

    void dismiss() {
        if (isShown()) {
            hide();
            onDismiss.run();
        }
    }
}
