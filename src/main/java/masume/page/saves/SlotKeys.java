package masume.page.saves;

import masume.page.storage.Aside;

/** How saved games are told from other stored things, by those who cannot read them. */
public final class SlotKeys {
    /** Before a slot's name: when its game was last played. */
    public static final String PLAYED = "played.";

    /** Before a slot's name: what its page knows of the game besides its format. */
    static final String NOTE = "note.";

    private SlotKeys() {}

    /** Of any piece. */
    public static boolean isSlot(String name) {
        int dot = name.indexOf('.');
        String rest = name.substring(dot + 1) + ".";
        return dot > 0 && (rest.startsWith("game.") || rest.startsWith("match.")) && !Aside.UNREADABLE.marks(name);
    }
}
