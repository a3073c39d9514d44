package masume.page.saves;

import masume.page.Aside;

/** How saved games are told from other stored things, by those who cannot read them. */
public final class SlotKeys {
    /** Before a slot's name: when its game was last played. */
    public static final String PLAYED = "played.";

    /** Before a level of the bot: the unfinished match against it. */
    public static final String MATCH = "versus.match.";

    /** After a match's name: the one that an import displaced, which comes back when that one is over. */
    public static final String BEHIND = ".behind";

    /** After a piece's name: how its slots begin. */
    static final String GAMES = ".game";

    private SlotKeys() {}

    /** Of any piece. */
    public static boolean isSlot(String name) {
        int dot = name.indexOf('.');
        return dot > 0 && (name + ".").startsWith(GAMES + ".", dot) && !Aside.UNREADABLE.marks(name);
    }
}
