package masume.testing;

/**
 * What the tests that run on every page need to know of one page of a piece. The script of the page {@code maze} is
 * the class {@code masume.pages.scripts.MazeScript}.
 */
public interface PageScript {
    /** Plays the open page for a moment, by keys and clicks, and checks that it answers. */
    void play(Browser browser);

    /** Opens the page at this address on a phone, plays it through by touch, and checks after each touch what it has done. */
    void playByFinger(Browser browser, Finger finger, String url);

    /** Brings the page from wherever random input has left it to where {@link #play} can begin. */
    default void recover(Browser browser) {}

    /** The query under which the page needs the most room. */
    default String widestQuery() {
        return "";
    }

    /** The query under which its accessibility is audited. */
    default String auditedQuery() {
        return "";
    }

    /** Opens the page at this address, and arranges it for its picture. */
    default void pose(Browser browser, String url) {
        play(browser.open(url + "?embed=1&seed=1&lang=en"));
    }
}
