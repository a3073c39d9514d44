package masume.page.figure;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import masume.core.TextInput;
import masume.drawing.Svg;
import masume.page.message.Language;
import masume.page.time.Clock;
import masume.page.time.Timer;

/** Turns a figure's pages, keeps its solution back until that is asked for, and plays a film while it is in sight. */
public final class FigurePresenter {
    private static final int MEASURED_COMMENTS = 12;

    private final Figure figure;
    private final FigureView view;
    private final Language language;
    private final Timer timer;
    private int page;
    private boolean dark;
    private boolean solutionHidden;
    private boolean playing;
    private boolean inSight;

    public FigurePresenter(Figure figure, FigureView view, Language language, Clock clock) {
        this.figure = figure;
        this.view = view;
        this.language = language;
        timer = new Timer(clock);
    }

    public void open(boolean isDark, boolean prefersStillness) {
        dark = isDark;
        solutionHidden = figure.hasSolution();
        playing = figure.isFilm() && !prefersStillness;
        page = playing ? 0 : figure.poster();
        List<String> comments = longestComments();
        // A fumen is called by its first comment, which is no caption for pages that say something else.
        boolean titleIsComment = figure.title().equals(figure.comment(0));
        view.showCaption(
                titleIsComment && comments.size() > 1 ? "" : figure.title(),
                titleIsComment && comments.size() == 1 ? List.of() : comments);
        view.showFact(figure.fact(language));
        view.offer(FigureView.Control.TRY, figure.canBePlayed());
        show();
    }

    private List<String> longestComments() {
        var distinct = new HashSet<String>();
        for (int i = 0; i < figure.pages(); i++) {
            distinct.add(figure.comment(i));
        }
        distinct.remove("");
        var comments = new ArrayList<>(distinct);
        comments.sort((one, other) -> TextInput.columns(other) - TextInput.columns(one));
        return comments.subList(0, Math.min(MEASURED_COMMENTS, comments.size()));
    }

    public void setDark(boolean isDark) {
        dark = isDark;
        show();
    }

    public void setInSight(boolean isInSight) {
        inSight = isInSight;
        keepPlaying();
    }

    /** After the last page comes the first again. */
    public void turn(int direction) {
        if (!solutionHidden) {
            page = Math.floorMod(page + direction, figure.pages());
            show();
        }
    }

    public void showSolution() {
        solutionHidden = false;
        turn(1);
    }

    public void setPlaying(boolean isPlaying) {
        playing = isPlaying;
        show();
    }

    private void show() {
        view.showPage(Svg.of(figure.draw(page), dark, figure.alternative(page, language)), figure.comment(page));
        view.showPlace(page, figure.pages());
        view.offer(FigureView.Control.PAGES, figure.pages() > 1 && !figure.isFilm() && !solutionHidden);
        view.offer(FigureView.Control.SOLUTION, solutionHidden);
        view.offer(FigureView.Control.PAUSE, playing);
        view.offer(FigureView.Control.PLAY, figure.isFilm() && !playing);
        keepPlaying();
    }

    private void keepPlaying() {
        timer.cancel();
        if (playing && inSight) {
            timer.after(figure.millis(page), () -> turn(1));
        }
    }
}
