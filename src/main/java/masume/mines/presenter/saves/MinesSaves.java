package masume.mines.presenter.saves;

import masume.core.Day;
import masume.core.Figures;
import masume.core.Rng;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.presenter.table.BoardNames;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.saves.SaveFormat;
import org.jspecify.annotations.Nullable;

/** The player has one slot of their own. Each kind of link, each seed, each shared board and each day has another. */
public final class MinesSaves implements SaveFormat<Round> {
    static final String OWN = "mines.game";

    private static final String EMBED = OWN + ".embed";
    private static final String DAILY = OWN + ".daily";
    private static final String BOARD = OWN + ".board.";
    private static final String SEED = OWN + ".seed.";
    private static final String NO_GUESS = ".noguess";
    private static final String SECOND_TRY = ".again";
    private static final int SLIGHT_CLICKS = 4;

    /** Whether this browser has a game or a result. */
    public static boolean hasPlayed(Environment page) {
        return !page.store().names(OWN).isEmpty() || page.store().text("mines.results") != null;
    }

    /** Where a URL's query leads. Without any of the three, that is the player's own slot, or an embed's. */
    static String slotFor(@Nullable Integer seed, @Nullable Size size, boolean noGuess, boolean embedded) {
        String slot = (seed == null ? OWN : SEED + seed)
                + (size == null ? "" : "." + size.name())
                + (noGuess ? NO_GUESS : "");
        return embedded && slot.equals(OWN) ? EMBED : slot;
    }

    static String dailySlot(Day day) {
        return DAILY + "." + day.date();
    }

    static String secondTrySlot(Day day) {
        return dailySlot(day) + SECOND_TRY;
    }

    static boolean isDaily(String slot) {
        return slot.startsWith(DAILY);
    }

    /** The round must have its mines. */
    static String boardSlot(Round round) {
        return BOARD + (Rng.seedOf(round.again().encode(0)) >>> 1);
    }

    @Override
    public String prefix() {
        return "mines.game";
    }

    @Override
    public Round decode(String text) {
        return Round.decode(text);
    }

    @Override
    public boolean isUnderWay(Round round) {
        return round.game().state() == State.PLAY;
    }

    @Override
    public int effort(Round round) {
        return round.game().clicks();
    }

    @Override
    public boolean isSlight(Round round) {
        return round.game().clicks() < SLIGHT_CLICKS;
    }

    @Override
    public Message name(String slot, Round round) {
        Message title = BoardNames.of(round.size());
        if (isDaily(slot) && round.origin() instanceof Origin.Daily daily) {
            title = Message.of(
                    slot.endsWith(SECOND_TRY) ? "mines.second-try" : "mines.daily-of",
                    daily.day().date());
        } else if (!isOwn(slot)) {
            String key =
                    slot.startsWith(SEED) ? "saves.seeded" : slot.equals(EMBED) ? "saves.embedded" : "saves.linked";
            title = Message.of(slot.startsWith(BOARD) ? "mines.shared-board" : key, title);
        }
        return Message.of("saves.game-name", title, Figures.clock(round.millis(), 0));
    }

    @Override
    public boolean isOwn(String slot) {
        return slot.equals(OWN);
    }

    @Override
    public boolean isRetired(String slot) {
        return slot.equals(DAILY)
                || slot.equals(OWN + ".link")
                || slot.equals(OWN + ".seeded")
                || slot.equals(OWN + ".seeded" + NO_GUESS);
    }

    @Override
    public String ownSlotFor(String retiredSlot, Round round) {
        if (retiredSlot.equals(DAILY) && round.origin() instanceof Origin.Daily daily) {
            return dailySlot(daily.day());
        }
        if (retiredSlot.contains(".seeded") && round.origin() instanceof Origin.Seeded seeded) {
            return slotFor(seeded.seed(), round.size(), retiredSlot.endsWith(NO_GUESS), false);
        }
        return round.layout() == null ? slotFor(null, round.size(), false, false) : boardSlot(round);
    }
}
