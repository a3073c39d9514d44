package masume.blocks.presenter.versus;

import masume.blocks.versus.MatchReplay;
import masume.core.Figures;
import masume.page.message.Message;
import masume.page.saves.SaveFormat;
import masume.page.storage.Aside;

/** An unfinished match against the bot is saved as its replay. Each choice of bot has a slot. */
public final class MatchSaves implements SaveFormat<MatchReplay> {
    private static final String PREFIX = "versus.match";

    static String slotOf(String choice) {
        return PREFIX + "." + choice;
    }

    @Override
    public String prefix() {
        return PREFIX;
    }

    @Override
    public MatchReplay decode(String text) {
        return MatchReplay.decode(text);
    }

    /** One that is over is never saved. */
    @Override
    public boolean isUnderWay(MatchReplay match) {
        return true;
    }

    @Override
    public int effort(MatchReplay match) {
        int millis = 0;
        for (MatchReplay.Part part : match.parts()) {
            millis += part.inputs().millis();
        }
        return millis;
    }

    @Override
    public Message name(String slot, MatchReplay match) {
        return Message.of("saves.game-name", RivalName.of(match.bot()), Figures.clock(effort(match) / 2, 0));
    }

    @Override
    public boolean isOwn(String slot) {
        return true;
    }

    /** The second release kept a match that an import had displaced under its slot's name with this ending. */
    @Override
    public boolean isRetired(String slot) {
        return slot.contains(".behind");
    }

    @Override
    public String ownSlotFor(String retiredSlot, MatchReplay match) {
        return Aside.KEPT.nameFor(slotOf("" + match.bot()), match.seed() + " " + effort(match));
    }
}
