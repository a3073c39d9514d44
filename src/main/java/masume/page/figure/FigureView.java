package masume.page.figure;

import java.util.List;

/** A figure in an article. */
public interface FigureView {
    /** Each one's keyword is its part's name. */
    enum Control {
        PAGES,
        SOLUTION,
        PAUSE,
        PLAY,
        TRY
    }

    /** The comments are those that need the most room, which is kept for them from the start. */
    void showCaption(String caption, List<String> longestComments);

    void showFact(String fact);

    void showPage(String svg, String comment);

    void showPlace(int page, int pages);

    void offer(Control control, boolean offered);
}
