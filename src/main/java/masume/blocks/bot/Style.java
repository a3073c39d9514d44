package masume.blocks.bot;

/** What a search plays for. */
public enum Style {
    /** Spins and quads, which send rows and score most. */
    ATTACK,
    /** Any clear is as good as another. */
    DIGGING
}
