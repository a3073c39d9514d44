package masume.blocks.versus;

import java.util.ArrayList;
import java.util.List;

/** Bots in small steps of strength, and a player's place among them, which follows from their matches. */
public final class Ladder {
    /** By skill: the rows that a hundred pieces send, roughly. Times the speed, that is a bot's pressure. */
    private static final int[] ROWS_PER_HUNDRED = {16, 31, 56, 70, 73};

    /** By skill: the pieces a minute of its rungs. Each presses about a sixth harder than the one before. */
    private static final int[][] SPEEDS = {
        {20, 25, 30, 36, 43, 52},
        {32, 38, 45, 53, 62},
        {40, 47, 55, 64, 75},
        {70, 82, 96, 112},
        {124, 146, 172, 204, 240}
    };

    private static final int FIRST_RUNG = 2;

    private final List<BotSetting> rungs = new ArrayList<>();
    private int place = FIRST_RUNG;

    public Ladder() {
        for (int skill = 1; skill <= BotSetting.LEVELS; skill++) {
            for (int speed : SPEEDS[skill - 1]) {
                rungs.add(BotSetting.of(skill, speed));
            }
        }
    }

    /** The lead is in rounds, and negative for a loss. Beating a far weaker bot says nothing, and neither does losing to a far stronger. */
    public void add(BotSetting bot, int lead) {
        int rung = rungOf(bot);
        if (lead > 0) {
            place = Math.min(rungs.size() - 1, Math.max(place, rung + lead));
        } else if (lead < 0) {
            place = Math.max(0, Math.min(place, rung + lead));
        }
    }

    public BotSetting evenMatch() {
        return rungs.get(place);
    }

    private int rungOf(BotSetting bot) {
        int nearest = 0;
        for (int i = 1; i < rungs.size(); i++) {
            nearest = Math.abs(pressure(rungs.get(i)) - pressure(bot))
                            < Math.abs(pressure(rungs.get(nearest)) - pressure(bot))
                    ? i
                    : nearest;
        }
        return nearest;
    }

    private static int pressure(BotSetting bot) {
        return ROWS_PER_HUNDRED[bot.skill() - 1] * 60_000 / bot.millisPerPiece();
    }
}
