package masume.page.saves;

import masume.page.message.Message;
import masume.page.storage.Aside;

/**
 * A saved game that the player can go back to.
 *
 * @param upFront it is offered unasked; a game that was given up a while ago is only listed
 */
public record WaitingGame(String slot, Message name, boolean upFront) {
    /** The player has started another game over it. */
    public boolean wasReplaced() {
        return Aside.REPLACED.marks(slot);
    }

    /** In a list, where it may stand beside the game that took its place. */
    public Message listed() {
        return Aside.originOf(slot).equals(slot) ? name : Message.of("saves.displaced", name);
    }
}
