package masume.blocks.presenter.versus;

import masume.blocks.play.Replay;
import masume.core.Rng;
import masume.page.message.Message;
import masume.page.saves.SaveFormat;

/** A race is saved as the player's own replay, in a slot named after the replay that is raced. Its link leads back to it. */
final class RaceSaves implements SaveFormat<Replay> {
    private static final String PREFIX = "versus.game.race";

    static String slotOf(Replay raced) {
        return PREFIX + "."
                + (Rng.mix(raced.setup().seed() + Rng.mix(raced.millis() + Rng.mix(raced.stepCount()))) >>> 1);
    }

    @Override
    public String prefix() {
        return PREFIX;
    }

    @Override
    public Replay decode(String text) {
        return Replay.decode(text);
    }

    @Override
    public boolean isUnderWay(Replay own) {
        return own.hasInput();
    }

    @Override
    public int effort(Replay own) {
        return own.millis();
    }

    @Override
    public Message name(String slot, Replay own) {
        return Message.of("versus.race.name");
    }

    @Override
    public boolean isOwn(String slot) {
        return false;
    }
}
