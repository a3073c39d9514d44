package masume.mines.presenter.learn;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import masume.mines.Grid;
import masume.mines.presenter.review.ReviewView;
import masume.mines.review.Finding;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;

final class FakeReview implements ReviewView {
    final Map<String, String> figures = new TreeMap<>();
    List<Bar> bars;
    List<Idea> toPractise;
    String timeLost;
    String where;
    boolean makesPuzzle;
    boolean playing;

    private final LearnTab tab;

    FakeReview(LearnTab tab) {
        this.tab = tab;
    }

    @Override
    public void showHeading(Grid grid, Message words) {
        tab.showHeading(grid, words);
    }

    @Override
    public void showFacts(List<Message> facts) {
        tab.showFacts(facts);
    }

    @Override
    public void showVerdict(Message headline, Message reason) {
        tab.showVerdict(headline, reason);
    }

    @Override
    public void offerLesson(Idea idea) {
        tab.offerLesson(idea);
    }

    @Override
    public void showFigure(String name, String value) {
        figures.put(name, value);
    }

    @Override
    public void showCount(Finding.Grade grade, int moves) {}

    @Override
    public void showPauses(int pauses, Message lost) {
        timeLost = tab.words(lost);
    }

    @Override
    public void showTimeline(List<Bar> shown, int moves) {
        bars = shown;
    }

    @Override
    public void showPractice(Message summary, List<Idea> ideas) {
        toPractise = ideas;
    }

    @Override
    public void showMove(int move, Finding.Grade grade, Message place, boolean puzzle) {
        where = tab.words(place);
        makesPuzzle = puzzle;
    }

    @Override
    public void showPlayback(boolean now, int speedPercent) {
        playing = now;
    }
}
