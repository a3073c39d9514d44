package masume.blocks.web;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.Goal;
import masume.blocks.Mode;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The words and figures around one field. */
final class Panels {
    private final Root root;
    private final HTMLElement score;
    private final HTMLElement lines;
    private final HTMLElement level;
    private final HTMLElement toGo;
    private final HTMLElement time;
    private final HTMLElement speed;
    private final HTMLElement pace;

    Panels(Root root) {
        this.root = root;
        score = root.part("score");
        lines = root.part("lines");
        level = root.part("level");
        toGo = root.part("to-go");
        time = root.part("time");
        speed = root.part("speed");
        pace = root.part("pace");
    }

    /** Shows the figures that count in this mode, and whatever {@code data-needs} an action that it has. */
    void showMode(Mode mode, Message title) {
        root.element().setAttribute("style", "--previews:" + mode.rules().previews());
        root.text("mode-name", title);
        root.text("mode-note", Message.of("blocks.goal." + TextInput.keyword(mode)));
        showFigure(score, !mode.isRace());
        showFigure(toGo, mode.isRace());
        showFigure(level, mode.hasLevels());

        Controls.showFor(mode, root);
    }

    private static void showFigure(HTMLElement figure, boolean shown) {
        Dom.mark(Dom.as(figure.getParentNode()), "hidden", !shown);
    }

    void showFigures(Game game) {
        Goal goal = game.setup().mode().goal();
        Dom.text(score, "" + game.tally().score());
        Dom.text(lines, "" + game.tally().lines());
        Dom.text(level, "" + game.level());
        Dom.text(toGo, "" + game.rowsToGo());
        Dom.text(speed, Figures.perSecond(game.tally().pieces(), game.millis()));
        Dom.text(time, Figures.clock(goal.isTimed() ? goal.millis() - game.millis() : game.millis(), 1));
    }

    void showPace(@Nullable Integer behind) {
        String text = behind == null ? "" : (behind > 0 ? "+" : "−") + Figures.decimal(Math.abs(behind) / 100, 1);
        if (!text.equals(pace.getTextContent())) {
            pace.setTextContent(text);
            pace.setClassName(behind != null && behind > 0 ? "behind" : "ahead");
            showFigure(pace, behind != null);
        }
    }

    void showAdvice(List<Message> strokes) {
        HTMLElement list = root.emptied("advice");
        if (!strokes.isEmpty()) {
            Texts.append(Dom.append(list, "b", ""), "blocks.advice");
        }
        FieldWords.addLines(list, strokes);
    }
}
