package masume.mines.presenter;

import masume.core.Rng;
import masume.core.TextInput;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.presenter.saves.LinkedBoard;
import masume.mines.solver.generate.Difficulty;
import masume.mines.solver.generate.NoGuess;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Setting;
import masume.page.time.Slices;

/** Lays a round's mines around its first click, as the settings ask. */
final class MineLayer {
    private static final int NO_GUESS_MILLIS = 2000;

    /** Which boards need no guess. The player's switch chooses between the first two. */
    private static final String ALL = "on";

    private static final String NONE = "off";

    /** A newcomer's. A seed or a custom size is the same for them as for everyone else. */
    private static final String LEVELS = "levels";

    private final Environment page;
    private final MinesView view;
    private final Setting<String> noGuess;
    private final Setting<Boolean> opening;
    private final Setting<Difficulty> difficulty;
    private final Slices laying;

    MineLayer(Environment page, MinesView view, boolean isNewcomer, Runnable onNoGuessChoice) {
        this.page = page;
        this.view = view;
        noGuess = page.settings().keyword("mines.no-guess", isNewcomer ? LEVELS : NONE, ALL, NONE, LEVELS);
        opening = page.settings().flag("mines.opening", false);
        laying = new Slices(page.clock());
        difficulty = page.settings().constant("mines.difficulty", Difficulty.values());
        if (page.parameters().has("noguess")) {
            Difficulty linked = LinkedBoard.difficultyIn(page.parameters());
            noGuess.override(linked == null ? NONE : ALL);
            difficulty.override(TextInput.keyword(linked == null ? difficulty.get() : linked));
        }
        noGuess.onChoice(onNoGuessChoice);
        difficulty.onChoice(() -> chooseNoGuess(true));
    }

    /**
     * Calls back once they lie. If no no-guess board is found, it says so instead.
     *
     * @param taught the board should need only what the tutorial teaches, unless a difficulty was chosen
     */
    void lay(Round round, int first, boolean taught, Runnable done) {
        Rng rng = round.origin() instanceof Origin.Seeded seeded
                ? new Rng(seeded.seed())
                : page.entropy().generator();
        if (!avoidsGuesses(round)) {
            round.lay(Layout.random(round.size(), first, opening.get(), rng), Round.NO_START);
            done.run();
            return;
        }
        Difficulty wanted = taught && difficulty.get() == Difficulty.ANY ? Difficulty.EASY : difficulty.get();
        var generator = new NoGuess(round.size(), first, wanted, rng);
        double deadline = page.clock().now() + NO_GUESS_MILLIS;
        view.showAdvice(Message.of("mines.thinking"), null);
        laying.run(() -> page.clock().now() < deadline && generator.step(), () -> {
            view.showAdvice(null, null);
            // One more step on a finished board only confirms it.
            if (generator.step()) {
                page.notices()
                        .show(Message.of(
                                difficulty.get() == Difficulty.ANY ? "mines.too-dense" : "mines.no-such-board"));
            } else {
                round.lay(generator.layout(), first);
                done.run();
            }
        });
    }

    void cancel() {
        laying.cancel();
    }

    /** For a board of this round's kind. */
    boolean avoidsGuesses(Round round) {
        boolean isLevel = Level.of(round.size()) != null && !(round.origin() instanceof Origin.Seeded);
        return noGuess.get().equals(ALL) || (noGuess.get().equals(LEVELS) && isLevel);
    }

    void onChange(Runnable listener) {
        noGuess.onChange(listener);
    }

    void keepDefault() {
        noGuess.keepDefault();
    }

    void chooseNoGuess(boolean wanted) {
        noGuess.choose(wanted ? ALL : NONE);
    }
}
