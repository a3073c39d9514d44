package masume.room;

/** What a guest has agreed to in this tab. It outlasts a reload, and not the tab. */
public interface Consent {
    boolean covers(String what);

    void give(String what);
}
