package masume.blocks.presenter.coach;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Piece;
import masume.blocks.Start;
import masume.blocks.drill.Aim;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.drill.Terms;
import masume.blocks.play.Finesse;
import masume.blocks.presenter.figure.DrillFigure;
import masume.blocks.reach.Placement;
import masume.blocks.review.CostlyMove;
import masume.blocks.review.Drawback;
import masume.blocks.review.GameReview;
import masume.blocks.review.MoveLog;
import masume.blocks.review.MoveMarks;
import masume.blocks.review.PlayedMove;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.figure.Figure;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Puts a review into words and figures. */
final class ReviewWords {
    private static final int PIECES_SHOWN = 6;

    private final GameReview review;
    private final List<PlayedMove> moves;

    /** The timeline's figures all have so many, so that nothing jumps. */
    private int rows;

    ReviewWords(GameReview review) {
        this.review = review;
        moves = review.log().moves();
        for (PlayedMove move : moves) {
            rows = Math.max(
                    rows, Math.max(move.start().field().height(), move.place().top() + 1));
        }
    }

    CoachView.Report whole(Message title) {
        var lessons = new ArrayList<CoachView.Lesson>();
        for (CostlyMove costly : review.costliest()) {
            lessons.add(lessonOf(costly));
        }
        var rounds = new ArrayList<Integer>();
        for (int i = 1; i < moves.size(); i++) {
            if (moves.get(i).round() != moves.get(i - 1).round()) {
                rounds.add(i);
            }
        }
        return new CoachView.Report(
                title, summary(), review.log().mode() == Mode.VERSUS, lessons, review.marks(), rounds);
    }

    private Message summary() {
        Mode mode = review.log().mode();
        String measure = review.log().isAboutPace()
                ? "pace"
                : mode == Mode.VERSUS ? "attack" : mode.isRace() ? "digging" : "score";
        Message summary = Message.of("coach.judged." + measure, moves.size());
        if (review.log().dropped() > 0) {
            summary = Message.of("site.two-sentences", summary, Message.of("coach.cut", MoveLog.MOST_MOVES));
        }
        return review.costliest().isEmpty()
                ? Message.of("site.two-sentences", summary, Message.of("coach.nothing"))
                : summary;
    }

    private CoachView.Lesson lessonOf(CostlyMove costly) {
        PlayedMove move = moves.get(costly.index());
        Placement better = costly.better();
        if (better == null) {
            return new CoachView.Lesson(
                    costly.index(),
                    placeOf(costly.index()),
                    sentenceOf(costly.drawback()),
                    figureOf(move, List.of(move.place()), 0),
                    List.of(Message.of("coach.yours")));
        }
        List<Message> captions = costly.drawback().kind() == Drawback.Kind.KEYS
                ? List.of(Message.of("coach.your-keys", move.keys()), shortestKeys(move))
                : List.of(
                        Message.of("coach.yours"),
                        Message.of(
                                better.place().shape() == move.start().queue().get(0)
                                        ? "coach.better"
                                        : "coach.better-held"));
        return new CoachView.Lesson(
                costly.index(),
                placeOf(costly.index()),
                sentenceOf(costly.drawback()),
                figureOf(move, List.of(move.place(), better.place()), 0),
                captions);
    }

    private static Message sentenceOf(Drawback drawback) {
        String key = "coach.flaw." + TextInput.keyword(drawback.kind());
        return switch (drawback.kind()) {
            case SPIN_MISSED, SLOT_SPOILT -> Message.of(key, spinOf(drawback.first()));
            case PAUSE ->
                Message.of(key, Figures.ratio(drawback.first(), 1000), Figures.ratio(drawback.second(), 1000));
            case KEYS ->
                Message.of(drawback.second() > 1 ? "coach.flaw.habit" : key, drawback.first(), drawback.second());
            default -> Message.of(key, drawback.first(), drawback.second());
        };
    }

    private static Message spinOf(int lines) {
        return Message.of("coach.spin." + lines);
    }

    private static Message shortestKeys(PlayedMove move) {
        Message keys = Message.of("blocks.stroke.drop");
        List<Finesse.Stroke> strokes = requireNonNull(move.shortest());
        for (int i = strokes.size() - 1; i >= 0; i--) {
            keys = Message.of("coach.then", Message.of("blocks.stroke." + TextInput.keyword(strokes.get(i))), keys);
        }
        return Message.of("coach.shortest", keys);
    }

    CoachView.Moment momentAt(int index) {
        PlayedMove move = moves.get(index);
        MoveMarks marks = review.marks().get(index);
        var remarks = new ArrayList<Message>();
        boolean isCostly = false;
        for (CostlyMove costly : review.costliest()) {
            if (costly.index() == index && costly.drawback().kind() != Drawback.Kind.KEYS) {
                remarks.add(sentenceOf(costly.drawback()));
                isCostly = true;
            }
        }
        if (marks.finesse()) {
            remarks.add(
                    Message.of("site.two-sentences", Message.of("coach.flaw.keys", move.keys()), shortestKeys(move)));
        }
        if (marks.hole() && !isCostly) {
            remarks.add(Message.of("coach.remark.hole"));
        }
        if (marks.spinMissed() > 0 && !isCostly) {
            remarks.add(Message.of("coach.flaw.spin-missed", spinOf(marks.spinMissed())));
        }
        if (marks.garbage() > 0) {
            remarks.add(Message.of("coach.remark.garbage", marks.garbage()));
        }
        return new CoachView.Moment(index, placeOf(index), remarks, figureOf(move, List.of(move.place()), rows));
    }

    /** A drill for the keys names the shortest. */
    Message titleOfDrill(int index, @Nullable CostlyMove costly) {
        return costly != null && costly.drawback().kind() == Drawback.Kind.KEYS
                ? shortestKeys(moves.get(index))
                : placeOf(index);
    }

    /** A match counts its pieces from each round's first. */
    private Message placeOf(int index) {
        PlayedMove move = moves.get(index);
        Message place = Message.of("coach.place", move.tally().pieces() + 1, Figures.clock(move.millis(), 0));
        return review.log().mode() == Mode.VERSUS ? Message.of("coach.in-round", move.round() + 1, place) : place;
    }

    /** With the pieces that the player could see. */
    private static Figure figureOf(PlayedMove move, List<Piece> places, int leastRows) {
        Start start = move.start();
        var pages = new ArrayList<DiagramPage>();
        for (Piece place : places) {
            pages.add(new DiagramPage(start.field(), place, false, ""));
        }
        var seen = new Start(start.field(), start.queue().subList(0, PIECES_SHOWN), start.held());
        return new DrillFigure(new Drill("", Aim.NONE, seen, pages, true, Terms.NONE), leastRows);
    }
}
