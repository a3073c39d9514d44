package masume.mines.web;

import masume.browser.Chance;
import masume.browser.Dom;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Store;
import masume.browser.Texts;
import masume.core.Day;
import masume.core.Parameters;
import masume.core.Rng;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.solver.NoGuess;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Sets up rounds as the player and the URL ask, lays their mines, and keeps the one in progress. */
final class Dealer {
    private static final int NO_GUESS_MILLIS = 2000;
    private static final String DAILY_SLOT = "mines.game.daily";
    private static final String BORROWED_SLOT = "mines.game.link";

    private final Setting noGuess = new Setting("mines.no-guess");
    private final Setting opening = new Setting("mines.opening");
    private final Slices laying = new Slices();
    private final @Nullable String seedText = Page.seedText();
    private @Nullable Size linkedSize = linkedSize(Page.parameters());
    private boolean daily = Page.parameters().isOn("daily");
    private boolean linkedNoGuess = Page.parameters().has("noguess");

    Dealer(Runnable onNoGuessSwitch) {
        if (linkedNoGuess) {
            noGuess.override(Page.parameters().isOn("noguess") ? "on" : "off");
        }
        noGuess.onChange(() -> {
            linkedNoGuess = false;
            Page.replaceParameters("", "noguess");
            onNoGuessSwitch.run();
        });
    }

    /** A link's game is kept apart from the visitor's own, so that following a link erases nothing. */
    private String slot() {
        String link = seedText != null ? ".seeded" : linkedSize != null ? "." + linkedSize.name() : "";
        return daily ? DAILY_SLOT : "mines.game" + link + (linkedNoGuess ? ".noguess" : "");
    }

    private static @Nullable Size linkedSize(Parameters parameters) {
        Level level = parameters.constant("level", Level.values());
        if (!parameters.has("width") && !parameters.has("height") && !parameters.has("mines")) {
            return level == null ? null : level.size();
        }
        Size base = (level == null ? Level.BEGINNER : level).size();
        int width = parameters.number("width", 1, Size.LONGEST_SIDE, base.width());
        int height = parameters.number("height", width == 1 ? 2 : 1, Size.LONGEST_SIDE, base.height());
        int usual = base.mines() < width * height ? base.mines() : Math.max(1, width * height / 8);
        return new Size(width, height, parameters.number("mines", 1, width * height - 1, usual));
    }

    /** The round that was left here, if it still is what the URL asks for, or else a new one. */
    Round first() {
        if (daily) {
            return daily();
        }
        Round saved = Store.read(slot(), Round::decode);
        Size size = linkedSize != null
                ? linkedSize
                : saved != null && seedText == null ? saved.size() : Level.BEGINNER.size();
        Round fresh = fresh(size);
        boolean fits = saved != null
                && saved.size().name().equals(size.name())
                && (!(saved.origin() instanceof Origin.Seeded) || saved.origin().equals(fresh.origin()));
        return saved != null && fits && !saved.game().state().isOver() ? saved : fresh;
    }

    void save(Round round, int millis) {
        Size size = round.size();
        Size named = linkedSize == null && seedText != null ? Level.BEGINNER.size() : linkedSize;
        setDaily(round.origin() instanceof Origin.Daily);
        if (!daily && named != null && !named.name().equals(size.name())) {
            linkedSize = size;
            String query = "width=" + size.width() + "&height=" + size.height() + "&mines=" + size.mines();
            Page.replaceParameters(query, "level", "width", "height", "mines");
        }
        Store.write(slot(), round.encode(millis));
    }

    private void setDaily(boolean on) {
        if (daily != on) {
            daily = on;
            Page.replaceParameters(on ? "daily=1" : "", "daily");
        }
    }

    /** A new round. But the daily is only a visit, after which the player's own round is waiting. */
    Round next(Size size, boolean anySize) {
        if (!daily) {
            return fresh(size);
        }
        setDaily(false);
        Round own = first();
        return anySize || own.size().name().equals(size.name()) ? own : fresh(size);
    }

    /** A linked board as it was left, if this is the one that was last played, or else unplayed. */
    Round borrowed(Round linked) {
        Round saved = Store.read(BORROWED_SLOT, Round::decode);
        boolean same = saved != null
                && saved.layout() != null
                && saved.again().encode(0).equals(linked.again().encode(0));
        return saved != null && same && !saved.game().state().isOver() ? saved : linked.again();
    }

    void saveBorrowed(Round round, int millis) {
        Store.write(BORROWED_SLOT, round.encode(millis));
    }

    private Round fresh(Size size) {
        return seedText == null
                ? new Round(size, Origin.CHANCE)
                : new Round(size, new Origin.Seeded(Rng.seedOf(seedText)));
    }

    /** Today's board as it was left, even if that was at its end. */
    Round daily() {
        Round saved = Store.read(DAILY_SLOT, Round::decode);
        return saved != null && isTodays(saved) ? saved : dealDaily();
    }

    /** Today's board stays the daily, but its mines have been seen, which counts as help. */
    Round again(Round played) {
        if (!isTodays(played)) {
            return played.again();
        }
        Round secondTry = dealDaily();
        secondTry.acceptHelp();
        return secondTry;
    }

    private static boolean isTodays(Round round) {
        return round.origin() instanceof Origin.Daily
                && ((Origin.Daily) round.origin()).day().number()
                        == Chance.today().number();
    }

    private static Round dealDaily() {
        Day today = Chance.today();
        var rng = new Rng(today.seed());
        Size size = Level.INTERMEDIATE.size();
        int start = size.grid().cell(3 + rng.below(size.width() - 6), 3 + rng.below(size.height() - 6));
        var generator = new NoGuess(size, start, rng);
        generator.finish();
        var round = new Round(size, new Origin.Daily(today));
        round.lay(generator.layout(), start);
        return round;
    }

    /** Lays the mines around a first click, and then calls back. If no no-guess board is found, it says so instead. */
    void lay(Round round, int first, Runnable done) {
        Rng rng = round.origin() instanceof Origin.Seeded seeded ? new Rng(seeded.seed()) : Chance.generator();
        if (!noGuess.isOn()) {
            round.lay(Layout.random(round.size(), first, opening.isOn(), rng), Round.NO_START);
            done.run();
            return;
        }
        var generator = new NoGuess(round.size(), first, rng);
        double deadline = Performance.now() + NO_GUESS_MILLIS;
        Texts.put("advice", "mines.thinking");
        laying.run(() -> Performance.now() < deadline && generator.step(), () -> {
            Dom.emptied("advice");
            // One more step on a finished board only confirms it.
            if (generator.step()) {
                Notices.show("mines.too-dense");
            } else {
                round.lay(generator.layout(), first);
                done.run();
            }
        });
    }

    void cancel() {
        laying.cancel();
    }
}
