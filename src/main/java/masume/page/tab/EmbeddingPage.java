package masume.page.tab;

/** The blog or other page that may have this one in a frame. It is told when games start and end. */
public interface EmbeddingPage {
    boolean exists();

    void started();

    void ended();

    void ended(boolean won, int score, int millis);
}
