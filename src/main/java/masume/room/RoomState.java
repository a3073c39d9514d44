package masume.room;

import java.util.List;
import masume.core.TextInput;
import masume.page.message.Message;

/** Where a page stands with its room. {@link RoomPresenter} makes the transitions, and docs/rooms.md draws them. */
public enum RoomState {
    OUTSIDE(Stage.OUTSIDE),
    /** The host has followed their own link, and has not agreed yet. */
    OWN_LINK(Stage.OUTSIDE),
    INVITED(Stage.ASKING),

    OPENING(Stage.HOSTING),
    OPEN(Stage.HOSTING),
    UNREACHABLE(Stage.HOSTING),
    GUEST_BLOCKED(Stage.HOSTING),

    LOOKING(Stage.SEEKING),
    NO_TRACKER(Stage.SEEKING),
    NO_HOST(Stage.SEEKING),
    LONG_WAIT(Stage.SEEKING),
    CLOSED(Stage.SEEKING),
    FULL(Stage.SEEKING),
    NO_ROUTE(Stage.SEEKING),
    VERSION(Stage.SEEKING),
    NO_CONNECTION(Stage.SEEKING),
    JOINED(Stage.JOINED),

    ELSEWHERE(Stage.RESTING),
    GAVE_UP(Stage.RESTING),

    REPLACED(Stage.ENDED),
    SENT_AWAY(Stage.ENDED),
    NO_WEBRTC(Stage.ENDED),
    SWITCHED_OFF(Stage.ENDED);

    /** What the page does meanwhile. Only while it hosts, seeks or has joined is anyone contacted. */
    public enum Stage {
        OUTSIDE,
        /** It waits for the player's consent. */
        ASKING,
        HOSTING,
        /** It goes on looking for the host by itself. */
        SEEKING,
        JOINED,
        /** It waits for a press, or to be shown again. */
        RESTING,
        ENDED
    }

    private final Stage stage;

    RoomState(Stage stage) {
        this.stage = stage;
    }

    public Stage stage() {
        return stage;
    }

    /** The player has agreed to be in the room, and has not left it. */
    public boolean isInside() {
        return stage != Stage.OUTSIDE && stage != Stage.ASKING && stage != Stage.ENDED;
    }

    /** For a state that names nobody. */
    Message sentence() {
        return Message.of("room.state." + TextInput.keyword(this));
    }

    /** Given what the game says of an open room, and the names of those in it, of which the host's is the first. */
    Message sentence(Message whileOpen, List<String> names) {
        Message host = Person.nameOr(names.get(0), "room.nameless.host");
        Message guests = names.size() == 2
                ? Person.nameOr(names.get(1), "room.one-guest")
                : Message.of("room.guests", names.size() - 1);
        return Message.of("room.state." + TextInput.keyword(this), this == OPEN ? whileOpen : host, guests);
    }
}
