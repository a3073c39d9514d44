package masume.endless.presenter.play;

import static java.util.Objects.requireNonNullElse;

import masume.core.Day;
import masume.core.Rng;
import masume.endless.GoalTally;
import masume.endless.protocol.Reply;
import masume.page.Environment;
import masume.page.message.Message;

/** What there is to play for, in whichever world: a day's patches, a run of such days, and milestones. All tabs share it. */
public final class Goals {
    /** In their order: three counts of patches, a streak of clicks, and a run of days. */
    public static final int MILESTONES = 5;

    private static final int[] PATCHES_FOR_MILESTONE = {1, 25, 250};
    private static final int STREAK_FOR_MILESTONE = 80;
    private static final int DAYS_FOR_MILESTONE = 7;
    private static final String SETTING = "endless.goals";

    /** The milestones are a bit for each that has been reached. */
    public record Progress(int today, int target, int days, int patches, int milestones) {}

    private final Environment page;
    private final EndlessView view;

    public Goals(Environment page, EndlessView view) {
        this.page = page;
        this.view = view;
    }

    /** Three to five, and the same for everyone. */
    static int target(Day day) {
        return 3 + (Rng.mix(day.number()) >>> 1) % 3;
    }

    public void show() {
        GoalTally tally = load();
        Day today = page.clock().today();
        view.showGoals(new Progress(
                tally.day() == today.number() ? tally.thatDay() : 0,
                target(today),
                tally.lastMet() >= today.number() - 1 ? tally.days() : 0,
                tally.patches(),
                tally.milestones()));
    }

    public void hear(Reply reply) {
        if (reply instanceof Reply.Bonus) {
            countPatch(load());
        } else if (reply instanceof Reply.Score score && score.streak() == STREAK_FOR_MILESTONE) {
            save(load(), true);
        }
    }

    private void countPatch(GoalTally before) {
        Day today = page.clock().today();
        int count = 1 + (before.day() == today.number() ? before.thatDay() : 0);
        boolean met = count == target(today);
        int days = !met ? before.days() : before.lastMet() == today.number() - 1 ? before.days() + 1 : 1;
        if (met) {
            page.notices().flash(Message.of("endless.goal.met", days));
        } else {
            page.notices().announce(Message.of("endless.goal.today", count, target(today)));
        }
        save(
                new GoalTally(
                        today.number(),
                        count,
                        met ? today.number() : before.lastMet(),
                        days,
                        before.patches() + 1,
                        before.milestones()),
                false);
    }

    private void save(GoalTally it, boolean longStreak) {
        int reached = it.milestones();
        for (int i = 0; i < MILESTONES; i++) {
            boolean now = i < PATCHES_FOR_MILESTONE.length
                    ? it.patches() >= PATCHES_FOR_MILESTONE[i]
                    : i == PATCHES_FOR_MILESTONE.length ? longStreak : it.days() >= DAYS_FOR_MILESTONE;
            if (now && (reached & 1 << i) == 0) {
                reached |= 1 << i;
                page.notices().flash(Message.of("endless.goal.reached", Message.of("endless.milestone." + i)));
            }
        }
        page.settings().save(SETTING, 1, it.withMilestones(reached).encode());
        show();
    }

    private GoalTally load() {
        return requireNonNullElse(page.settings().load(SETTING, GoalTally::decode), new GoalTally(0, 0, 0, 0, 0, 0));
    }
}
