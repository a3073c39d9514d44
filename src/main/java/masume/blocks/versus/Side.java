package masume.blocks.versus;

/** One of the two fields. Against the bot or a replay the player has the first, and between friends the host has. */
public enum Side {
    FIRST,
    SECOND;

    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
