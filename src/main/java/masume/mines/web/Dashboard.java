package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Setting;
import masume.core.TextInput;
import masume.mines.Field;
import masume.mines.Game;
import masume.mines.State;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The mode switch, the counters and the timer. */
final class Dashboard {
    private final HTMLInputElement flagMode = Dom.input("rdoFlag");

    Dashboard() {
        var skin = new Setting("mines.skin");
        String linked = Page.parameters().keyword("skin", "night", "paper");
        if (linked != null) {
            skin.override(linked);
        }
        HTMLElement body = Dom.document().getBody();
        skin.follow(() -> body.setAttribute("data-skin", skin.get()));
        var large = new Setting("mines.large");
        large.follow(() -> Dom.mark(body, "data-large", large.isOn()));
    }

    /** All that Java knows of the mode. Its look comes from CSS. */
    boolean isFlagMode() {
        return flagMode.isChecked();
    }

    void useOpenMode() {
        Dom.input("rdoOpen").setChecked(true);
    }

    void show(Game game) {
        Field field = game.field();
        Page.setState(TextInput.keyword(game.state()));
        flagMode.setDisabled(game.state() == State.INIT);
        Dom.text("countFlag", "" + field.flags());
        Dom.text("countRest", "" + field.rest());
        Dom.text(
                "mines-left", "" + (game.state() == State.WIN ? 0 : field.size().mines() - field.flags()));
    }

    void showTime(int millis) {
        Dom.text("timer", "" + millis / 1000);
    }

    void showPaused(boolean paused) {
        Dom.mark(Dom.byId("body"), "data-paused", paused);
        Dom.setPressed("pause", paused);
    }
}
