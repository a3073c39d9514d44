package masume.page.storage;

import masume.core.Rng;
import masume.core.TextInput;

/** Why a stored value was moved out of the way. It then lies under {@code <its name>.<reason>.<a hash of it>}. */
public enum Aside {
    /** This release cannot read it. It is never touched again. */
    UNREADABLE,
    /** The player started another game in its place. */
    REPLACED,
    /** Something took its place without the player having given it up, as an import does. */
    KEPT;

    public String nameFor(String name, String text) {
        return startFor(name) + (Rng.seedOf(text) >>> 1);
    }

    /** How the names begin under which values of this name lie. */
    public String startFor(String name) {
        return name + "." + TextInput.keyword(this) + ".";
    }

    public boolean marks(String name) {
        return name.contains(startFor(""));
    }

    /** The name that a value had before it was set aside, if it was. */
    public static String originOf(String name) {
        for (Aside reason : values()) {
            if (reason.marks(name)) {
                return name.substring(0, name.indexOf(reason.startFor("")));
            }
        }
        return name;
    }
}
