package masume.blocks.presenter.versus;

import masume.blocks.versus.BotSetting;
import masume.blocks.versus.MatchReplay;
import masume.page.message.Message;

/** What a rival is called, given what a replay says of it. */
public final class RivalName {
    private RivalName() {}

    /** Given a bot's code, or that of a friend. */
    public static Message of(int rival) {
        var bot = new BotSetting(rival);
        if (rival == MatchReplay.FRIEND) {
            return Message.of("versus.friend");
        }
        return bot.isLevel()
                ? Message.of("versus.bot-level", rival)
                : Message.of("versus.bot-custom", bot.skill(), bot.piecesPerMinute());
    }
}
