package masume.blocks.web;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Tally;
import masume.browser.Dom;
import masume.browser.Store;
import masume.browser.Texts;
import masume.core.Figures;
import masume.core.Results;
import masume.core.TextInput;
import org.teavm.jso.dom.html.HTMLElement;

/** Personal bests, worked out from the stored results. */
final class Bests {
    private static final String PIECE = "blocks";
    private static final int SCORE = 0;
    private static final int MILLIS = 1;
    private static final int LINES = 2;
    private static final int PIECES = 3;
    private static final int SHOWN = 5;

    private Bests() {}

    /** Tells whether the game is a new best. A race counts only if it was finished. */
    static boolean add(Game game) {
        Setup setup = game.setup();
        Tally tally = game.tally();
        if (setup.mode().isRace() ? game.phase() != Game.Phase.FINISHED : tally.score() == 0) {
            return false;
        }
        List<Results.Result> before = ranked(setup);
        Store.addResult(PIECE, category(setup), tally.score(), game.millis(), tally.lines(), tally.pieces());
        return before.isEmpty()
                || merit(setup.mode(), before.get(0)) < (setup.mode().isRace() ? -game.millis() : tally.score());
    }

    static void show(Setup setup) {
        List<Results.Result> ranked = ranked(setup);
        HTMLElement table = Dom.emptied("bests");
        Texts.put("bests-mode", "blocks.mode." + TextInput.keyword(setup.mode()));
        if (setup.firstLevel() > 1) {
            Texts.append(Dom.byId("bests-mode"), "blocks.from-level", setup.firstLevel());
        }
        Texts.put("best", "blocks.best", ranked.isEmpty() ? "–" : headline(setup.mode(), ranked.get(0)));
        for (int i = 0; i < Math.min(SHOWN, ranked.size()); i++) {
            Results.Result result = ranked.get(i);
            String pace = Figures.ratio(result.figure(PIECES) * 1000.0, result.figure(MILLIS));
            HTMLElement row = Dom.append(table, "tr", "");
            for (String cell :
                    new String[] {"" + (i + 1), headline(setup.mode(), result), "" + result.figure(LINES), pace}) {
                Dom.append(row, "td", "").setTextContent(cell);
            }
        }
        Dom.show("no-bests", ranked.isEmpty());
    }

    /** The best few, best first. */
    private static List<Results.Result> ranked(Setup setup) {
        var best = new ArrayList<Results.Result>();
        for (Results.Result result : Store.results(PIECE).in(category(setup))) {
            int place = best.size();
            while (place > 0 && merit(setup.mode(), best.get(place - 1)) < merit(setup.mode(), result)) {
                place--;
            }
            best.add(place, result);
            if (best.size() > SHOWN) {
                best.remove(SHOWN);
            }
        }
        return best;
    }

    private static int merit(Mode mode, Results.Result result) {
        return mode.isRace() ? -result.figure(MILLIS) : result.figure(SCORE);
    }

    private static String headline(Mode mode, Results.Result result) {
        return mode.isRace() ? Figures.clock(result.figure(MILLIS), 3) : "" + result.figure(SCORE);
    }

    /** Marathons from different levels are not comparable. */
    static String category(Setup setup) {
        return TextInput.keyword(setup.mode()) + (setup.firstLevel() > 1 ? "-" + setup.firstLevel() : "");
    }
}
