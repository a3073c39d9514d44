package masume.endless.presenter;

import masume.page.line.LazyScript;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import masume.room.GuestTalk;

/** A guest's line to the friend who referees. The room script asks for consent, connects, and connects again. */
final class HostLine implements Transport {
    private final ScriptLine line;

    HostLine(LazyScript script, String key, Listener listener) {
        line = script.line();
        line.on(GuestTalk.CONNECTED, in -> listener.onOpen());
        line.on(GuestTalk.MESSAGE, in -> listener.onMessage(in.text()));
        line.on(GuestTalk.LOST, in -> listener.onClose());
        // Also if this fetch fails, and a later one brings the script.
        script.onStart(() -> line.say(GuestTalk.JOIN, key));
        line.say(GuestTalk.JOIN, key);
        script.require(() -> {});
    }

    @Override
    public void send(String text) {
        line.say(GuestTalk.MESSAGE, text);
    }

    @Override
    public void close() {
        line.say(GuestTalk.HANG_UP);
    }
}
