package masume.page.saves;

import masume.page.message.Message;

/** What {@link SaveSlots} must know of one piece's saved games. */
public interface SaveFormat<G> {
    /** How the names of its slots begin: the piece, and then {@code .game} or {@code .match}. */
    String prefix();

    G decode(String text);

    /** Whether there is anything to come back to: the game has begun and not ended. */
    boolean isUnderWay(G game);

    /** Larger for a game into which more has gone. */
    int effort(G game);

    /** It has hardly begun, and must not take the place of a real game in what is offered. */
    default boolean isSlight(G game) {
        return false;
    }

    /** How a player would tell this game from their others. */
    Message name(String slot, G game);

    /** The player's own games wait for ever. All others are visits, which expire. */
    boolean isOwn(String slot);

    /** Whether this is a name that only an earlier release wrote. */
    default boolean isRetired(String slot) {
        return false;
    }

    /** Where a game from such a slot belongs now. */
    default String ownSlotFor(String retiredSlot, G game) {
        return retiredSlot;
    }
}
