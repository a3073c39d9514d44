package masume.browser.widget;

import masume.browser.Dom;
import masume.browser.Root;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.Message;
import masume.page.ReplayPlayer;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls under a replay: play and pause, a seek bar, speed, and close. */
public final class ReplayBar implements ReplayPlayer.View {
    private final Root root;
    private final HTMLInputElement seek;

    public ReplayBar(Root root) {
        this.root = root;
        this.seek = root.input("replay-seek");
    }

    public void connect(ReplayPlayer player, Runnable onClose) {
        root.onClick("replay-play", player::toggle);
        root.onClick("replay-speed", player::nextSpeed);
        root.onClick("replay-close", onClose);
        Dom.on(seek, "input", event -> player.seek(TextInput.integer(seek.getValue())));
    }

    @Override
    public void open(int lengthMillis) {
        seek.setAttribute("max", "" + lengthMillis);
        Dom.mark(root.element(), "hidden", false);
    }

    @Override
    public void close() {
        Dom.mark(root.element(), "hidden", true);
    }

    @Override
    public void showPosition(int millis) {
        seek.setValue("" + millis);
        seek.setAttribute("aria-valuetext", Figures.clock(millis, 0));
    }

    @Override
    public void showPlaying(boolean playing) {
        root.text("replay-play", Message.of(playing ? "site.pause" : "site.play"));
    }

    @Override
    public void showSpeed(int percent) {
        root.text("replay-speed", (percent < 100 ? Figures.decimal(percent, 2) : "" + percent / 100) + "×");
    }
}
