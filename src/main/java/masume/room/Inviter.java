package masume.room;

/** What the invitation's buttons do for a host. */
public interface Inviter {
    void open();

    void close();

    void replaceLink();
}
