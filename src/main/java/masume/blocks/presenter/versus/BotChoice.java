package masume.blocks.presenter.versus;

import java.util.List;
import masume.blocks.versus.BotSetting;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.storage.Setting;

/** The bot that the player has chosen: a level, an even match, or a skill and a speed of their own. */
final class BotChoice {
    static final String EVEN = "even";
    static final String CUSTOM = "custom";

    private static final String[] NAMES = {"1", "2", "3", "4", "5", EVEN, CUSTOM};

    private final Environment page;
    private final Setting<String> chosen;
    private final Setting<Integer> skill;
    private final Setting<Integer> speed;
    private final Setting<Integer> beaten;

    BotChoice(Environment page) {
        this.page = page;
        chosen = page.settings().keyword("versus.bot", NAMES[0], NAMES);
        skill = page.settings().number("versus.skill", 1, BotSetting.LEVELS, 3);
        speed = page.settings().number("versus.speed", BotSetting.SLOWEST, BotSetting.FASTEST, 60);
        beaten = page.settings().number("versus.beaten", 0, BotSetting.LEVELS, 0);
    }

    /** Takes {@code ?bot=}, and from then on tells of every change. */
    void open(Runnable onChange) {
        String linked = page.parameters().keyword("bot", NAMES);
        if (linked != null) {
            chosen.override(linked);
        }
        chosen.onChoice(() -> page.parameters().drop("bot"));
        for (Setting<?> setting : List.of(chosen, skill, speed, beaten)) {
            setting.onChange(onChange);
        }
    }

    /** One of {@link #NAMES}. Each has a saved match of its own. */
    String name() {
        return chosen.get();
    }

    /** For this visit. */
    void follow(String name) {
        page.parameters().set("bot", name);
        chosen.override(name);
    }

    void chooseLevel(int level) {
        chosen.choose("" + level);
    }

    BotSetting botFor(String name) {
        return switch (name) {
            case EVEN -> new MatchRecords(page).evenMatch();
            case CUSTOM -> BotSetting.of(skill.get(), speed.get());
            default -> new BotSetting(TextInput.integer(name));
        };
    }

    /** The highest level that has lost a match here, or 0. */
    int beaten() {
        return beaten.get();
    }

    /** Tells whether that is a level which had not been beaten before. */
    boolean noteWinAgainst(BotSetting bot) {
        boolean isFirst = bot.isLevel() && bot.code() > beaten.get();
        if (isFirst) {
            beaten.choose("" + bot.code());
        }
        return isFirst;
    }
}
