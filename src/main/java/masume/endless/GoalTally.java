package masume.endless;

import masume.core.Refusal;
import masume.core.TextInput;

/**
 * What a player has done toward the goals, in whichever world. Days are counted from 1970.
 *
 * @param thatDay the patches on that day, which is the last on which there was one
 * @param days the run of days with their target met that ended on {@code lastMet}
 * @param milestones a bit for each that has been reached
 */
public record GoalTally(int day, int thatDay, int lastMet, int days, int patches, int milestones) {

    public static GoalTally decode(String text) {
        int[] it = TextInput.integers(text, 6);
        for (int figure : it) {
            Refusal.checkIntact(figure >= 0);
        }
        return new GoalTally(it[0], it[1], it[2], it[3], it[4], it[5]);
    }

    public String encode() {
        return day + "," + thatDay + "," + lastMet + "," + days + "," + patches + "," + milestones;
    }

    public GoalTally withMilestones(int reached) {
        return new GoalTally(day, thatDay, lastMet, days, patches, reached);
    }

    /** The higher of each. Two runs of days that overlap or touch are one run. */
    public GoalTally joinedWith(GoalTally other) {
        int lastDay = Math.max(day, other.day);
        GoalTally later = lastMet >= other.lastMet ? this : other;
        GoalTally earlier = lastMet >= other.lastMet ? other : this;
        int gap = later.lastMet - earlier.lastMet;
        return new GoalTally(
                lastDay,
                Math.max(day == lastDay ? thatDay : 0, other.day == lastDay ? other.thatDay : 0),
                later.lastMet,
                Math.max(later.days, gap <= later.days ? gap + earlier.days : 0),
                Math.max(patches, other.patches),
                milestones | other.milestones);
    }
}
