package masume.blocks.presenter.saves;

import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Replay;
import masume.core.Day;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.saves.SaveFormat;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;

/** A saved game is its replay. Each mode and first level has a slot, and so has each seed and each day. */
public final class BlocksSaves implements SaveFormat<Replay> {
    private static final String GAME = "blocks.game.";
    private static final String SEED = ".seed.";
    private static final String EMBED = ".embed";
    private static final int SLIGHT_MILLIS = 10_000;

    private final Clock clock;

    public BlocksSaves(Clock clock) {
        this.clock = clock;
    }

    static String ownSlot(Setup setup, boolean embedded) {
        return GAME + kindOf(setup) + (embedded ? EMBED : "");
    }

    static String seededSlot(Setup setup) {
        return GAME + kindOf(setup) + SEED + setup.seed();
    }

    static String dailySlot(Day day) {
        return GAME + "daily." + day.date();
    }

    static boolean isSeeded(String slot) {
        return slot.contains(SEED);
    }

    /** Marathons from different levels are not comparable. */
    static String kindOf(Setup setup) {
        return TextInput.keyword(setup.mode()) + (setup.firstLevel() > 1 ? "-" + setup.firstLevel() : "");
    }

    /** A replay holds no date, but a daily's seed gives it away. */
    @Nullable
    Day dayOf(Setup setup) {
        return setup.mode() == Mode.DAILY ? clock.today().withSeed(setup.seed()) : null;
    }

    public Message title(Setup setup) {
        Message mode = Message.of("blocks.mode." + TextInput.keyword(setup.mode()));
        Day day = dayOf(setup);
        if (day != null) {
            return Message.of("blocks.daily-of", day.date());
        }
        return setup.firstLevel() > 1 ? Message.of("blocks.from-level", mode, setup.firstLevel()) : mode;
    }

    @Override
    public String prefix() {
        return "blocks.game";
    }

    @Override
    public Replay decode(String text) {
        return Replay.decode(text);
    }

    @Override
    public boolean isUnderWay(Replay game) {
        return game.hasInput();
    }

    @Override
    public int effort(Replay game) {
        return game.millis();
    }

    @Override
    public boolean isSlight(Replay game) {
        return game.millis() < SLIGHT_MILLIS;
    }

    @Override
    public Message name(String slot, Replay game) {
        Message title = title(game.setup());
        if (isSeeded(slot) || slot.endsWith(EMBED)) {
            title = Message.of(isSeeded(slot) ? "saves.seeded" : "saves.embedded", title);
        }
        return Message.of("saves.game-name", title, Figures.clock(game.millis(), 0));
    }

    @Override
    public boolean isOwn(String slot) {
        return slot.indexOf('.', GAME.length()) < 0;
    }

    @Override
    public boolean isRetired(String slot) {
        return slot.equals(GAME + "daily") || slot.endsWith(".seeded");
    }

    @Override
    public String ownSlotFor(String retiredSlot, Replay game) {
        Day day = dayOf(game.setup());
        return day == null ? seededSlot(game.setup()) : dailySlot(day);
    }
}
