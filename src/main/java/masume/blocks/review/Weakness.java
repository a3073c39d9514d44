package masume.blocks.review;

/** What a costly move says of its player. The keywords are stored. */
public enum Weakness {
    HOLES,
    SPINS,
    ATTACK,
    STACK,
    KEYS,
    PAUSES
}
