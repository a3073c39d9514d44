package masume.blocks;

/** All that a player, or the bot, can ask of a game. Replays store the ordinals, so new commands go last. */
public enum Command {
    LEFT,
    RIGHT,
    SOFT_DROP,
    HARD_DROP,
    TURN_RIGHT,
    TURN_LEFT,
    HALF_TURN,
    HOLD,
    UNDO,
    REPEAT_LEFT,
    REPEAT_RIGHT,
    REPEAT_DROP;

    /** A held key's repeat moves as the key does, but is not another key press. */
    public boolean isRepeat() {
        return this == REPEAT_LEFT || this == REPEAT_RIGHT || this == REPEAT_DROP;
    }
}
