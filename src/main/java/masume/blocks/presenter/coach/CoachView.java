package masume.blocks.presenter.coach;

import java.util.List;
import masume.blocks.review.MoveMarks;
import masume.page.figure.Figure;
import masume.page.message.Message;

/** What the page of reviews can show. */
public interface CoachView {
    /** A game that this browser has kept. */
    record Entry(Message name, String result, String replay) {}

    /**
     * One of the costliest moves.
     *
     * @param figure its first page is the player's placement, and any second one the better
     * @param captions one for each page
     */
    record Lesson(int index, Message place, Message sentence, Figure figure, List<Message> captions) {}

    /** One move, as the timeline has chosen it. */
    record Moment(int index, Message place, List<Message> remarks, Figure figure) {}

    /** The rounds are the indices at which those of a match begin. */
    record Report(
            Message title,
            Message summary,
            boolean isMatch,
            List<Lesson> lessons,
            List<MoveMarks> marks,
            List<Integer> rounds) {}

    void showMenu(List<Entry> games);

    void showReport(Report report);

    void showMoment(Moment moment);

    /** For the title of a drill, which is a text from then on. */
    String inWords(Message message);
}
