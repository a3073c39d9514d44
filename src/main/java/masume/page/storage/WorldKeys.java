package masume.page.storage;

/** How local worlds lie in the database. The endless page plays in them, and a backup carries them. */
public final class WorldKeys {
    /** The channel on which an import names each world that it has replaced. */
    public static final String IMPORTS = "masume.imported";

    /** With {@link #of} after it: the id of the referee that last opened the world. */
    public static final String OWNER = "/owner/";

    /** With a referee's id after it: that referee may write no more. */
    public static final String BARRED = "/barred/";

    private WorldKeys() {}

    /** How the keys of a world's sheets begin. */
    public static String of(String world) {
        return world + "/";
    }

    /** Empty for a key that belongs to no world. */
    public static String worldOf(String key) {
        return key.substring(0, Math.max(0, key.indexOf('/')));
    }

    public static boolean isAboutReferees(String key) {
        return key.startsWith(OWNER) || key.startsWith(BARRED);
    }
}
