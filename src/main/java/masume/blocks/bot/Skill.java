package masume.blocks.bot;

import masume.blocks.versus.BotSetting;

/** How well the bot plays at each of its five levels. */
public enum Skill {
    BEGINNER(1, 1, 25),
    CASUAL(2, 3, 10),
    REGULAR(3, 6, 4),
    STRONG(4, 12, 1),
    FULL(6, 36, 0);

    /** How many pieces it looks ahead, this one included, and how many plans it keeps at each. */
    final int depth;

    final int width;
    final int mistakesInHundred;

    Skill(int depth, int width, int mistakesInHundred) {

        this.depth = depth;
        this.width = width;
        this.mistakesInHundred = mistakesInHundred;
    }

    static Skill ofLevel(int level) {
        return values()[level - 1];
    }

    /** At the speed of its own level. */
    public BotSetting level() {
        return new BotSetting(ordinal() + 1);
    }
}
