package masume.page.editor;

/** Where an editor's draft is stored, and the one that it has replaced. */
public final class DraftKeys {
    private static final String PREFIX = "draft.";
    private static final String EARLIER = ".earlier";

    private DraftKeys() {}

    static String of(String kind) {
        return PREFIX + kind;
    }

    public static String earlierThan(String draft) {
        return draft + EARLIER;
    }

    public static boolean isDraft(String name) {
        return name.startsWith(PREFIX) && !name.endsWith(EARLIER);
    }

    public static boolean isEarlier(String name) {
        return name.startsWith(PREFIX) && name.endsWith(EARLIER);
    }
}
