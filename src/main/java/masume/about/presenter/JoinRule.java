package masume.about.presenter;

import java.util.Map;
import masume.blocks.presenter.versus.friend.SavedFriendMatch;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.GoalTally;
import masume.endless.PlayerSheet;
import masume.page.daily.Mistakes;
import masume.page.saves.ResultLog;
import masume.page.saves.SlotKeys;
import masume.page.storage.Aside;
import masume.page.storage.Settings;
import masume.room.known.KnownRooms;

/** What an import does with a stored thing of which this browser has a different copy. It alone knows what each piece stores. */
enum JoinRule {
    /** It is true of one browser only, and never arrives. */
    LEAVE_OUT,
    /** The two logs become one. */
    UNITE_RESULTS,
    /** The file's is put beside this browser's, where its own page finds it. */
    KEEP_BOTH,
    /** The file's choice counts, and this browser's can be taken back. */
    REPLACE_AND_KEEP,
    /** The one whose first figure is higher. */
    TAKE_HIGHER,
    JOIN_GOALS,
    /** It says where the player was, or that something has been done. */
    KEEP_OWN,
    /** A true setting. */
    REPLACE;

    /** Without its date a game counts as just played, so an old backup's visits do not expire on arrival. */
    static JoinRule of(String name) {
        if (name.startsWith(SlotKeys.PLAYED)
                || name.startsWith(KnownRooms.JOINED)
                || name.startsWith(SavedFriendMatch.PREFIX)
                || isSetting(name, Settings.hostingOf(""))) {
            return LEAVE_OUT;
        } else if (Aside.UNREADABLE.marks(name)) {
            return KEEP_OWN;
        } else if (ResultLog.isStoredUnder(name)) {
            return UNITE_RESULTS;
        } else if (SlotKeys.isSlot(name) || name.startsWith("work.") || name.startsWith("draft.")) {
            return KEEP_BOTH;
        } else if (isSetting(name, Settings.secretFor(""))) {
            return REPLACE_AND_KEEP;
        } else if (countsUp(name)) {
            return TAKE_HIGHER;
        } else if (name.equals(Settings.PREFIX + "endless.goals")) {
            return JOIN_GOALS;
        }
        boolean isChoice = name.startsWith(Settings.PREFIX)
                && !isSetting(
                        name, "drill.solved. endless.tutored endless.view. mines.paused mines.tutored versus.room");
        return isChoice ? REPLACE : KEEP_OWN;
    }

    private static boolean countsUp(String name) {
        return isSetting(name, "versus.beaten learn.solved.") || name.startsWith(Mistakes.PREFIX);
    }

    /** Given how the settings' names begin, between spaces. */
    private static boolean isSetting(String name, String starts) {
        for (String start : TextInput.words(starts)) {
            if (name.startsWith(Settings.PREFIX + start)) {
                return true;
            }
        }
        return false;
    }

    /** For the two rules of progress: both values as one, in version 1. One that cannot be read is refused. */
    String join(String own, String arriving) {
        if (this == JOIN_GOALS) {
            return "1:"
                    + GoalTally.decode(unversioned(own))
                            .joinedWith(GoalTally.decode(unversioned(arriving)))
                            .encode();
        }
        return firstFigure(own) >= firstFigure(arriving) ? own : arriving;
    }

    private static int firstFigure(String stored) {
        return TextInput.integers(TextInput.split(unversioned(stored), ',').get(0), 1)[0];
    }

    private static String unversioned(String stored) {
        Refusal.checkIntact(stored.startsWith("1:"));
        return stored.substring("1:".length());
    }

    /** Of two worlds with one name, the one in which the player has more points keeps the name. One that cannot be read has none. */
    static int pointsIn(Map<String, String> world) {
        String sheet = world.get(PlayerSheet.KEY);
        try {
            return sheet == null ? 0 : PlayerSheet.decode(sheet).get(0).points();
        } catch (Refusal unreadable) {
            return 0;
        }
    }
}
