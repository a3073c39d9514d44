package masume.room;

import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * All that a page shows of its room.
 *
 * @param link empty while the page is outside
 */
public record RoomStatus(RoomState state, boolean isHost, Message sentence, String link) {
    /** It stands over the game. Otherwise it is in the invitation. */
    public boolean needsCard() {
        return isHost
                ? state == RoomState.ELSEWHERE
                : state != RoomState.OUTSIDE && state != RoomState.JOINED && state != RoomState.SENT_AWAY;
    }

    /** The label of the card's button, or null if there is nothing to press. */
    public @Nullable Message button() {
        return switch (state) {
            case INVITED -> Message.of("room.join");
            case ELSEWHERE -> Message.of("room.play-here");
            case GAVE_UP -> Message.of("room.try-again");
            default -> null;
        };
    }

    public boolean isTroubled() {
        return state == RoomState.UNREACHABLE || state == RoomState.GUEST_BLOCKED;
    }
}
