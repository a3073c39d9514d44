package masume.film.presenter;

/** A text that outlasts a reload of this tab, and nothing else. */
public interface TabMemory {
    /** What was kept, if this page has come by a reload; otherwise empty. */
    String recall();

    void keep(String text);
}
