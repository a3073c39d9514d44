package masume.blocks;

/** What a player, or the bot, asks of a game with one press. */
public enum Command implements Input {
    LEFT,
    RIGHT,
    SOFT_DROP,
    HARD_DROP,
    TURN_RIGHT,
    TURN_LEFT,
    HALF_TURN,
    HOLD,
    UNDO;

    @Override
    public Command command() {
        return this;
    }
}
