package masume.blocks.web;

import masume.blocks.HandlingSettings;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.browser.Chance;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Store;
import masume.core.Rng;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** What the player and the URL have chosen for the next game, and the game that was left unfinished with it. */
final class Choices {
    private final Setting mode = new Setting("blocks.mode");
    private final Setting firstLevel = slider("blocks.level");
    private final Setting das = slider("blocks.das");
    private final Setting arr = slider("blocks.arr");
    private final Setting softDrop = slider("blocks.soft-drop");
    private final @Nullable String seedText = Page.seedText();
    private boolean modeInUrl;

    Choices(Runnable onChange) {
        Mode linked = Page.parameters().constant("mode", Mode.values());
        if (linked != null) {
            modeInUrl = true;
            mode.override(TextInput.keyword(linked));
        }
        firstLevel.override("" + Page.parameters().number("level", 1, Setup.HIGHEST_FIRST_LEVEL, firstLevel.number()));
        Dom.text("blocks.level", firstLevel.get());
        mode.onChange(() -> {
            if (modeInUrl) {
                Page.replaceParameters("mode=" + mode.get(), "mode");
            }
            onChange.run();
        });
        firstLevel.onChange(() -> {
            Page.replaceParameters("", "level");
            onChange.run();
        });
    }

    private static Setting slider(String name) {
        var setting = new Setting(name);
        setting.follow(() -> {
            boolean instant = name.equals("blocks.soft-drop") && setting.number() == HandlingSettings.INSTANT_DROP;
            Dom.text(name, instant ? "∞" : setting.get());
        });
        return setting;
    }

    /** Takes up a replay's mode as if a link had named it, so the saved choice stays. */
    void follow(Mode watched) {
        if (watched != mode.constant(Mode.values())) {
            modeInUrl = true;
            mode.override(TextInput.keyword(watched));
            Page.replaceParameters("mode=" + mode.get(), "mode");
        }
    }

    Setup newSetup() {
        Mode chosen = mode.constant(Mode.values());
        int seed =
                chosen == Mode.DAILY ? Chance.today().seed() : seedText == null ? Chance.seed() : Rng.seedOf(seedText);
        return new Setup(chosen, seed, firstLevel.number());
    }

    /** Pieces that are known in advance set no records. The daily has its own. */
    boolean setsRecords(Setup setup) {
        return seedText == null || setup.mode() == Mode.DAILY;
    }

    HandlingSettings wish() {
        return new HandlingSettings(das.number(), arr.number(), softDrop.number());
    }

    @Nullable
    Replay unfinished() {
        Setup wanted = newSetup();
        Replay saved = Store.read(slot(wanted), Replay::decode);
        boolean anySeed = seedText == null && wanted.mode() != Mode.DAILY;
        return saved != null && (anySeed || saved.setup().seed() == wanted.seed()) ? saved : null;
    }

    void save(Run run) {
        Store.write(slot(run.game().setup()), run.replay().encode());
    }

    void forget(Run run) {
        Store.remove(slot(run.game().setup()));
    }

    /** Each mode and first level keeps its own game, and so does a seeded link, so that following a link erases nothing. */
    private String slot(Setup setup) {
        return "blocks.game." + Bests.category(setup) + (setsRecords(setup) ? "" : ".seeded");
    }
}
