package masume.blocks.web;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Spin;
import masume.blocks.play.Finesse;
import masume.blocks.play.Run;
import masume.browser.Dom;
import masume.browser.Notices;
import masume.browser.Setting;
import masume.browser.Texts;
import masume.core.Figures;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The words and figures around the field. */
final class Panels {
    private static final int CALLOUT_MILLIS = 1800;

    private final Setting finesse = new Setting("blocks.finesse");
    private GameEvent.@Nullable Locked unnamed;
    private int calloutAt;

    void showMode(Mode mode) {
        Dom.byId("game").setAttribute("data-mode", TextInput.keyword(mode));
        Texts.put("mode-name", "blocks.mode." + TextInput.keyword(mode));
        Texts.put("mode-note", "blocks.goal." + TextInput.keyword(mode));
        clearCallouts();
    }

    /** Starting anew replaces the unfinished game, so it is then not the button that stands out. */
    void offerToContinue(boolean unfinished) {
        Dom.show("continue", unfinished);
        Dom.byId("start").setClassName(unfinished ? "" : "primary");
    }

    void clearCallouts() {
        unnamed = null;
        Dom.emptied("callout");
        Dom.emptied("advice");
    }

    void showFigures(Game game) {
        Mode mode = game.setup().mode();
        Dom.text("score", "" + game.tally().score());
        Dom.text("lines", "" + game.tally().lines());
        Dom.text("level", "" + game.level());
        Dom.text("to-go", "" + game.rowsToGo());
        Dom.text("time", Figures.clock(mode == Mode.ULTRA ? mode.goal().millis() - game.millis() : game.millis(), 1));
        if (unnamed != null) {
            name(unnamed, game);
            unnamed = null;
        } else if (calloutAt != 0 && Math.abs(game.millis() - calloutAt) > CALLOUT_MILLIS) {
            calloutAt = 0;
            Dom.emptied("callout");
        }
    }

    void onLock(GameEvent.Locked lock, Run run) {
        if (run.game().rules().namesClears() && (lock.rows() > 0 || lock.spin() != Spin.NONE)) {
            // It is named on the next frame, when the tally has caught up.
            unnamed = lock;
        }
        List<Finesse.Stroke> advice = run.technique().advice();
        HTMLElement list = Dom.emptied("advice");
        if (advice != null && finesse.isOn()) {
            Texts.append(Dom.append(list, "b", ""), "blocks.advice");
            for (Finesse.Stroke stroke : advice) {
                Texts.append(Dom.append(list, "div", ""), "blocks.stroke." + TextInput.keyword(stroke));
            }
            Texts.append(Dom.append(list, "div", ""), "blocks.stroke.drop");
        }
    }

    private void name(GameEvent.Locked lock, Game game) {
        Dom.emptied("callout");
        calloutAt = game.millis();
        boolean cleared = lock.rows() > 0;
        addCallout(cleared && game.tally().chain() > 1, "back-to-back", 0);
        addCallout(lock.spin() != Spin.NONE, TextInput.keyword(lock.spin()), 0);
        addCallout(cleared, "" + lock.rows(), 0);
        addCallout(game.tally().combo() > 1, "combo", game.tally().combo() - 1);
        addCallout(lock.perfectClear(), "perfect", 0);
    }

    private static void addCallout(boolean earned, String name, int count) {
        if (earned) {
            Texts.append(Dom.append(Dom.byId("callout"), "div", ""), "blocks.clear." + name, count);
        }
    }

    void showEnding(Run run, boolean isBest) {
        Game game = run.game();
        boolean finished = game.phase() == Game.Phase.FINISHED;
        boolean timed = finished && game.setup().mode().isRace();
        int pieces = game.tally().pieces();
        String result = timed
                ? Figures.clock(game.millis(), 3)
                : ""
                        + (game.setup().mode().isRace()
                                ? game.rowsToGo()
                                : game.tally().score());
        Texts.put(
                "result-name", timed ? "blocks.time" : game.setup().mode().isRace() ? "blocks.to-go" : "blocks.score");
        String ending = finished || game.setup().mode().isForgiving() ? "blocks.finished" : "blocks.game-over";
        Texts.put("ending", ending);
        Dom.text("result", result);
        Dom.show("new-best", isBest);
        Dom.text("stat-time", Figures.clock(game.millis(), 3));
        Dom.text("stat-pps", Figures.ratio(pieces * 1000.0, game.millis()));
        Dom.text("stat-kpp", Figures.ratio(run.technique().keys(), pieces));
        Dom.text("stat-faults", "" + run.technique().faults());
        Notices.announce(Texts.get(ending) + " " + result);
    }
}
