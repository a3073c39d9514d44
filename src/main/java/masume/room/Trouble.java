package masume.room;

import masume.core.TextInput;
import masume.page.message.Message;

/** Why two browsers are not connected. Each has a sentence of its own. */
public enum Trouble {
    NO_TRACKER,
    NO_HOST,
    NO_ROUTE,
    FULL,
    VERSION,
    NO_WEBRTC;

    public Message message() {
        return Message.of("room.trouble." + TextInput.keyword(this));
    }
}
