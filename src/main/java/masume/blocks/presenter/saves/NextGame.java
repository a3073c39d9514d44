package masume.blocks.presenter.saves;

import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.address.Parameters;
import masume.page.storage.Setting;

/** What the player and the URL have chosen for the next game. */
public final class NextGame {
    private final Environment page;
    private final Setting<Mode> mode;
    private final Setting<Integer> firstLevel;

    public NextGame(Environment page, Runnable onChange) {
        this.page = page;
        Parameters parameters = page.parameters();
        mode = page.settings().constant("blocks.mode", Mode.games());
        firstLevel = page.settings().number("blocks.level", 1, Setup.HIGHEST_FIRST_LEVEL, 1);
        Mode linked = parameters.constant("mode", Mode.games());
        if (linked != null) {
            mode.override(TextInput.keyword(linked));
        }
        if (parameters.has("level")) {
            firstLevel.override("" + parameters.number("level", 1, Setup.HIGHEST_FIRST_LEVEL, firstLevel.get()));
        }
        mode.onChange(() -> {
            if (parameters.has("mode")) {
                parameters.set("mode", mode.text());
            }
            onChange.run();
        });
        firstLevel.onChoice(() -> parameters.drop("level"));
        firstLevel.onChange(onChange);
    }

    Mode mode() {
        return mode.get();
    }

    /** Takes up a mode as if a link had named it, so the saved choice stays. */
    public void follow(Mode inSight) {
        if (inSight != mode.get()) {
            page.parameters().set("mode", TextInput.keyword(inSight));
            mode.override(TextInput.keyword(inSight));
        }
    }

    Setup setup() {
        Integer linked = page.parameters().seed();
        int seed = mode() == Mode.DAILY
                ? page.clock().today().seed()
                : linked == null ? page.entropy().seed() : linked;
        return new Setup(mode(), seed, firstLevel.get());
    }

    String slot() {
        if (mode() == Mode.DAILY) {
            return BlocksSaves.dailySlot(page.clock().today());
        }
        return page.parameters().seed() == null
                ? BlocksSaves.ownSlot(setup(), page.isEmbedded())
                : BlocksSaves.seededSlot(setup());
    }
}
