package masume.page.daily;

import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * What the records say of a player's mistakes, and the link that helps.
 *
 * @param link its words, or null if there is none
 */
public record Advice(Message sentence, @Nullable Message link, String folder, String fragment) {
    public static final Advice NONE_YET = new Advice(Message.of("records.no-habit"), null, "", "");

    /** Given what the habit's cause is called. */
    public static Message sentenceOn(Mistakes.Habit habit, Message cause) {
        return Message.of(
                habit.total() == 1 ? "records.one-mistake" : "records.habit", cause, habit.count(), habit.total());
    }
}
