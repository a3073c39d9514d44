package masume.blocks.presenter.saves;

import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.review.Weakness;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.daily.Advice;
import masume.page.daily.Mistakes;
import masume.page.daily.TodayLink;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The moves that reviews have named in the player's own games, as drills. */
public final class CostlyMoves {
    private static final String FOLDER = "drill";

    private final Mistakes mistakes;

    public CostlyMoves(Environment page) {
        mistakes = new Mistakes(page, FOLDER);
    }

    /** A drill that only shows a place, or has no goal, is no puzzle to come back. */
    public void keep(Weakness weakness, Drill drill) {
        boolean isPuzzle = drill.hasGoal() && drill.shape() == null;
        mistakes.add(TextInput.keyword(weakness), DrillWriter.write(drill), isPuzzle);
    }

    /** With the latest drill of that kind. */
    public @Nullable Advice advice() {
        Mistakes.Habit habit = mistakes.habit();
        Weakness weakness =
                habit == null ? null : TextInput.constant(habit.latest().cause(), Weakness.values());
        if (habit == null || weakness == null) {
            return null;
        }
        return new Advice(
                Advice.sentenceOn(habit, Message.of("blocks.weakness." + TextInput.keyword(weakness))),
                Message.of("blocks.weakness.practise"),
                FOLDER,
                TodayLink.to(habit.latest()));
    }
}
