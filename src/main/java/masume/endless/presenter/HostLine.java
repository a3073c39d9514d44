package masume.endless.presenter;

import masume.endless.local.RoomTalk;
import masume.page.LazyScript;
import masume.page.ScriptLine;
import masume.page.Transport;

/** A guest's line to the friend who referees. The room script asks for consent, connects, and connects again. */
final class HostLine implements Transport {
    private final ScriptLine line;

    HostLine(LazyScript script, String key, Listener listener) {
        line = script.line();
        line.on(RoomTalk.CONNECTED, in -> listener.onOpen());
        line.on(RoomTalk.MESSAGE, in -> listener.onMessage(in.text()));
        line.on(RoomTalk.LOST, in -> listener.onClose());
        // Also if this fetch fails, and a later one brings the script.
        script.onStart(() -> line.say(RoomTalk.JOIN, key));
        line.say(RoomTalk.JOIN, key);
        script.require(() -> {});
    }

    @Override
    public void send(String text) {
        line.say(RoomTalk.MESSAGE, text);
    }

    @Override
    public void close() {
        line.say(RoomTalk.HANG_UP);
    }
}
