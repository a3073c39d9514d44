package masume.page.daily;

import masume.page.message.Message;

/** What the records say of a player's mistakes, and the words and the place of the link that helps. */
public record Advice(Message sentence, Message link, String folder, String fragment) {
    /** Given what the habit's cause is called. */
    public static Message sentenceOn(Mistakes.Habit habit, Message cause) {
        return Message.of(
                habit.total() == 1 ? "records.one-mistake" : "records.habit", cause, habit.count(), habit.total());
    }
}
