package masume.mines.presenter.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.Figures;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.review.Finding;
import masume.mines.review.Review;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;

/** The part of a review that is about the whole game: its figures, its timeline and what to practise. */
final class Report {
    private static final int MOST_BARS = 240;
    private static final int LOWEST_BAR = 12;

    /** Which of a few moves gives its colour to their bar: the later here. */
    private static final List<Finding.Grade> BY_INTEREST = List.of(
            Finding.Grade.UNJUDGED,
            Finding.Grade.CERTAIN,
            Finding.Grade.WASTED,
            Finding.Grade.FORCED,
            Finding.Grade.NEEDLESS);

    private Report() {}

    static void show(Review review, ReviewView view) {
        MinesGame game = review.game();
        showFigures(game, view);
        for (Finding.Grade grade : Finding.Grade.values()) {
            view.showCount(grade, review.count(grade));
        }
        int pauses = 0;
        for (int move = 0; move < game.clicks(); move++) {
            pauses += review.pace().isPauseBefore(move) ? 1 : 0;
        }
        view.showPauses(
                pauses,
                Message.of(
                        pauses == 0 ? "review.even" : "review.lost",
                        tenths(review.pace().lostMillis()),
                        pauses));
        view.showTimeline(barsOf(review), game.clicks());
        List<Idea> ideas = review.toPractise();
        view.showPractice(Message.of(ideas.isEmpty() ? "review.nothing-missed" : "review.practise"), ideas);
    }

    private static void showFigures(MinesGame game, ReviewView view) {
        int solved = game.field().solvedThreeBv();
        int threeBv = requireNonNull(game.field().layout()).threeBv();
        view.showFigure("time", seconds(game.millis()));
        view.showFigure("solved", solved < threeBv ? solved + " / " : "");
        view.showFigure("3bv", "" + threeBv);
        view.showFigure("pace", Figures.perSecond(solved, game.millis()));
        view.showFigure(
                "estimate",
                solved == 0
                        ? "–"
                        : solved == threeBv
                                ? seconds(game.millis())
                                : Figures.ratio((double) game.millis() * threeBv, solved * 1000.0));
        view.showFigure("efficiency", Figures.percent(solved, game.clicks()));
        int left = 0;
        int right = 0;
        for (int i = 0; i < game.clicks(); i++) {
            left += game.move(i).kind() == Move.Kind.OPEN ? 1 : 0;
            right += game.move(i).kind().isMark() ? 1 : 0;
        }
        view.showFigure("clicks", "" + game.clicks());
        view.showFigure("left", "" + left);
        view.showFigure("right", "" + right);
        view.showFigure("chords", "" + (game.clicks() - left - right));
    }

    /** Some programs keep thousandths, and others do not. */
    private static String seconds(int millis) {
        return millis % 10 == 0 ? Figures.decimal(millis / 10, 2) : Figures.decimal(millis, 3);
    }

    static String tenths(int millis) {
        return Figures.decimal((millis + 50) / 100, 1);
    }

    /** Heights go by the root of the time, so that one long pause does not flatten the rest. */
    private static List<ReviewView.Bar> barsOf(Review review) {
        int moves = review.game().clicks();
        int count = Math.min(moves, MOST_BARS);
        int longest = 1;
        for (int move = 0; move < moves; move++) {
            longest = Math.max(longest, review.pace().gapBefore(move));
        }
        var bars = new ArrayList<ReviewView.Bar>();
        for (int bar = 0; bar < count; bar++) {
            int interest = 0;
            int gap = 0;
            boolean pause = false;
            for (int move = bar * moves / count; move < (bar + 1) * moves / count; move++) {
                interest = Math.max(
                        interest, BY_INTEREST.indexOf(review.finding(move).grade()));
                gap = Math.max(gap, review.pace().gapBefore(move));
                pause |= review.pace().isPauseBefore(move);
            }
            int height = LOWEST_BAR + (int) ((100 - LOWEST_BAR) * Math.sqrt((double) gap / longest));
            bars.add(new ReviewView.Bar(BY_INTEREST.get(interest), height, pause));
        }
        return bars;
    }
}
