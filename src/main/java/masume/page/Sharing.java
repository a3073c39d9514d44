package masume.page;

/** Ways for something to leave the page. Each tells the player by itself how it went. */
public interface Sharing {
    void copy(String text);

    /** In the page's language. */
    void copy(Message message);

    void saveFile(String name, byte[] content);
}
