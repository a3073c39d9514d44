package masume.endless.protocol;

import masume.core.Refusal;
import masume.core.TextInput;

/** Why a request was refused. On the wire, a code is its constant's keyword: {@code too-fast}. */
public enum ErrorCode {
    MALFORMED,
    TOO_LARGE,
    VERSION,
    NOT_JOINED,
    NOT_ALLOWED,
    OUT_OF_RANGE,
    FROZEN,
    FINISHED,
    BAD_NAME,
    BAD_BOARD,
    BAD_BOUNDS,
    BAD_DENSITY,
    BAD_PENALTY,
    UNKNOWN_CODE,
    BANNED,
    NO_SUCH_BOARD,
    TOO_FAST,
    TOO_FAR,
    TOO_MANY_BLOCKS,
    TOO_MANY_PLAYERS,
    TOO_MANY_BOARDS,
    TOO_MANY_RESETS,
    TOO_MUCH_LAND,
    NO_ROOM,
    MAINTENANCE,
    DISK_FULL,
    DAMAGED,
    /** No server sends it: it is what a page makes of a welcome of a lower revision. */
    OLD_SERVER,
    /** A code that a newer server has added. An unknown recovery code is {@link #UNKNOWN_CODE}. */
    UNKNOWN;

    private static final String KEY_PREFIX = "endless.error.";

    private final String keyword = TextInput.keyword(this);

    static ErrorCode decode(String keyword) {
        for (ErrorCode code : values()) {
            if (code.keyword.equals(keyword)) {
                return code;
            }
        }
        return UNKNOWN;
    }

    /** The reverse of {@link #refusal}. Stored data that cannot be read, for whatever reason, is {@link #DAMAGED}. */
    public static ErrorCode of(Refusal refusal) {
        String key = refusal.key();
        if (key.startsWith(KEY_PREFIX)) {
            return decode(key.substring(KEY_PREFIX.length()));
        }
        return key.startsWith("data.") ? DAMAGED : UNKNOWN;
    }

    String encode() {
        return keyword;
    }

    public Refusal refusal() {
        return new Refusal(KEY_PREFIX + keyword);
    }

    /** The text for a player. Two codes have none of their own: a page never causes one, and cannot know the other. */
    public String textKey() {
        return KEY_PREFIX + (this == NOT_JOINED || this == UNKNOWN ? NOT_ALLOWED : this).keyword;
    }
}
