package masume.endless;

import java.util.ArrayList;
import java.util.List;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;

/** Someone's standing on one board. All of their windows share it. */
public final class Player {
    private static final int FREEZE_MILLIS = 3000;
    private static final int CLICKS_PER_MULTIPLIER = 20;
    private static final int HIGHEST_MULTIPLIER = 5;
    private static final int HIGHEST_SCORE = 2_000_000_000;

    final List<Seat> windows = new ArrayList<>();

    /** The cell that they last clicked or looked at. */
    Place spot = new Place(0, 0);

    private final int id;
    private String name;
    private int points;
    private int streak;
    private int patches;
    private int unsavedPoints;
    private int unsavedPatches;
    private long frozenUntil;

    public Player(int id, String name, int points, int streak, int patches) {
        this.patches = patches;
        this.id = id;
        this.name = name;
        this.points = points;
        this.streak = streak;
    }

    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    public void rename(String next) {
        name = next;
    }

    public int points() {
        return points;
    }

    /** Clicks that have opened something since the last mine. */
    public int streak() {
        return streak;
    }

    /** The change of the score since this was last asked, from which an archive can add up a day's score. */
    public int takeGain() {
        int gain = unsavedPoints;
        unsavedPoints = 0;
        return gain;
    }

    public int patches() {
        return patches;
    }

    /** Like {@link #takeGain}, for patches. */
    public int takeNewPatches() {
        int gained = unsavedPatches;
        unsavedPatches = 0;
        return gained;
    }

    void winPatch() {
        int bonus = Math.min(Patch.BONUS, HIGHEST_SCORE - points);
        points += bonus;
        unsavedPoints += bonus;
        patches++;
        unsavedPatches++;
    }

    Reply.Person at(Place cell) {
        return new Reply.Person(id, name, cell);
    }

    public static int multiplier(int streak) {
        return Math.min(HIGHEST_MULTIPLIER, 1 + streak / CLICKS_PER_MULTIPLIER);
    }

    boolean isFrozen(long now) {
        return now < frozenUntil;
    }

    Reply.Score score(long now) {
        return new Reply.Score(points, streak, isFrozen(now) ? (int) (frozenUntil - now) : 0);
    }

    void settle(Fill fill, int penalty, long now) {
        int before = points;
        points = Math.max(
                0, Math.min(HIGHEST_SCORE, points + fill.points() * multiplier(streak)) - fill.explosions() * penalty);
        unsavedPoints += points - before;
        streak = fill.explosions() > 0 ? 0 : streak + 1;
        frozenUntil = fill.explosions() > 0 && penalty > 0 ? now + FREEZE_MILLIS : frozenUntil;
    }
}
