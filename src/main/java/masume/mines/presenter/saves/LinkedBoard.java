package masume.mines.presenter.saves;

import masume.core.TextInput;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.solver.generate.Difficulty;
import masume.page.Environment;
import masume.page.address.Parameters;
import org.jspecify.annotations.Nullable;

/** The kind of game that the URL's query asks for. New games are of that kind, and go into its slot, the home. */
public final class LinkedBoard {
    private final Environment page;
    private final Parameters parameters;

    LinkedBoard(Environment page) {
        this.page = page;
        this.parameters = page.parameters();
    }

    String homeSlot() {
        String slot = MinesSaves.slotFor(parameters.seed(), size(), parameters.has("noguess"), page.isEmbedded());
        Difficulty difficulty = difficultyIn(parameters);
        return difficulty == null || difficulty == Difficulty.ANY ? slot : slot + "-" + TextInput.keyword(difficulty);
    }

    /** Null unless the URL asks for a no-guess board. */
    public static @Nullable Difficulty difficultyIn(Parameters parameters) {
        String keyword = parameters.keyword("noguess", "1", "0", "true", "false", "easy", "medium", "hard");
        if ("1".equals(keyword) || "true".equals(keyword)) {
            return Difficulty.ANY;
        }
        return keyword == null ? null : TextInput.constant(keyword, Difficulty.values());
    }

    /** Null if any size will do. */
    @Nullable
    Size size() {
        Level level = parameters.constant("level", Level.values());
        Size base = (level == null ? Level.BEGINNER : level).size();
        if (!parameters.has("width") && !parameters.has("height") && !parameters.has("mines")) {
            return level == null && parameters.seed() == null ? null : base;
        }
        int width = parameters.number("width", 1, Size.LONGEST_SIDE, base.width());
        int height = parameters.number("height", width == 1 ? 2 : 1, Size.LONGEST_SIDE, base.height());
        int usual = base.mines() < width * height ? base.mines() : Math.max(1, width * height / 8);
        return new Size(width, height, parameters.number("mines", 1, width * height - 1, usual));
    }

    Round fresh(Size size) {
        Integer seed = parameters.seed();
        return new Round(size, seed == null ? Origin.CHANCE : new Origin.Seeded(seed));
    }

    /** A URL that names a size is kept true to the player's choice. */
    void choose(Size chosen) {
        Size named = size();
        if (named != null && !named.name().equals(chosen.name())) {
            parameters.drop("level");
            parameters.set("width", "" + chosen.width());
            parameters.set("height", "" + chosen.height());
            parameters.set("mines", "" + chosen.mines());
        }
    }

    /** The player has gone back to their own game. */
    void leave() {
        parameters.drop("level", "width", "height", "mines", "seed", "noguess");
    }
}
