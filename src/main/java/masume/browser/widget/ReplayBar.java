package masume.browser.widget;

import masume.browser.Dom;
import masume.browser.Root;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.replay.Playable;
import masume.page.replay.PlayerKeys;
import masume.page.replay.ReplayPlayer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls under a replay or the film: play and pause, a seek bar and the time. A replay also has speed, Share and close. */
public final class ReplayBar implements ReplayPlayer.View {
    private final Root root;
    private final HTMLInputElement seek;
    private int length;
    private boolean held;

    public ReplayBar(Root root) {
        this.root = root;
        this.seek = root.input("replay-seek");
    }

    public void connectReplay(ReplayPlayer player, Runnable share) {
        connect(player);
        root.onClick("share-moment", share);
        root.onClick("replay-speed", player::nextSpeed);
        root.onClick("replay-close", player::leave);
    }

    /** The keys work wherever the focus is. */
    public void connect(Playable player) {
        root.onClick("replay-play", player::toggle);
        Dom.on(seek, "input", event -> player.seek(TextInput.integer(seek.getValue())));
        Dom.on(seek, "pointerdown", event -> setHeld(player, true));
        for (String end : new String[] {"pointerup", "pointercancel", "contextmenu"}) {
            Dom.onWindow(end, event -> setHeld(player, false));
        }
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            // Up and down scroll the page, unless the seek bar has the focus.
            boolean scrolls =
                    (key.equals("arrowup") || key.equals("arrowdown")) && Dom.target(event, "[type=range]") == null;
            if (!root.element().isHidden()
                    && Keys.isForGame(event)
                    && !Keys.isForControl(event)
                    && !scrolls
                    && PlayerKeys.press(key, event.isRepeat(), player)) {
                event.preventDefault();
            }
        });
    }

    private void setHeld(Playable player, boolean isHeld) {
        if (held != isHeld) {
            held = isHeld;
            player.setHeld(held);
        }
    }

    public void setLength(int millis) {
        length = millis;
        seek.setAttribute("max", "" + millis);
    }

    /** The button that has opened the replay is gone, and the focus must not go with it. */
    @Override
    public void open(int lengthMillis) {
        setLength(lengthMillis);
        Dom.mark(root.element(), "hidden", false);
        if (Dom.mayMoveFocus()) {
            root.focus("replay-play");
        }
    }

    @Override
    public void close() {
        Dom.mark(root.element(), "hidden", true);
    }

    @Override
    public void showPosition(int millis) {
        if (!held) {
            seek.setValue("" + millis);
        }
        String time = Figures.clock(millis, 0) + " / " + Figures.clock(length, 0);
        root.text("replay-time", time);
        seek.setAttribute("aria-valuetext", time);
    }

    @Override
    public void showPlaying(boolean playing) {
        root.text("replay-play", Message.of(playing ? "site.pause" : "site.play"));
    }

    @Override
    public void showSpeed(int percent) {
        root.text("replay-speed", Figures.speed(percent));
    }
}
