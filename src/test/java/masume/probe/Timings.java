package masume.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import masume.blocks.solver.DailyDrill;
import masume.core.Day;
import masume.core.Rng;
import masume.core.Work;
import masume.endless.Archive;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.Referee;
import masume.endless.Seat;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.mines.Games;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.review.Review;
import masume.mines.solver.Hint;
import masume.mines.solver.generate.DailyPosition;
import masume.mines.solver.generate.Difficulty;
import masume.mines.solver.generate.NoGuess;
import org.teavm.jso.browser.Performance;

/** The rules' heavy work, timed in the browser, with fixed seeds. The answer is milliseconds, between spaces. */
final class Timings implements Archive {
    private final StringBuilder times = new StringBuilder();

    static String of(String work) {
        var timings = new Timings();
        int colon = (work + ":").indexOf(':');
        var coach = new CoachTimings(timings::time);
        switch (work.substring(0, colon)) {
            case "rates" -> coach.rates();
            case "daily-positions" -> timings.dailies(DailyPosition::new);
            case "daily-drills" -> timings.dailies(DailyDrill::new);
            case "drill-hints" -> coach.hints(work.substring(colon + 1));
            case "blocks-reviews" -> coach.reviews();
            case "no-guess" -> timings.noGuess(Difficulty.ANY);
            case "hard" -> timings.noGuess(Difficulty.HARD);
            case "hints" -> timings.hints(false);
            case "guesses" -> timings.hints(true);
            case "reviews" -> timings.reviews();
            default -> timings.fills();
        }
        return timings.times.toString();
    }

    private void time(Runnable work) {
        double start = Performance.now();
        work.run();
        times.append(Performance.now() - start).append(' ');
    }

    private void noGuess(Difficulty difficulty) {
        int centre = Level.EXPERT.size().grid().cell(15, 8);
        for (int seed = 0; seed < 1000; seed++) {
            var rng = new Rng(seed);
            time(() -> new NoGuess(Level.EXPERT.size(), centre, difficulty, rng).finish());
        }
    }

    private void hints(boolean guessesOnly) {
        for (int seed = 0; seed < (guessesOnly ? 300 : 100); seed++) {
            MinesGame game = Games.random(Level.EXPERT.size(), false, seed);
            Games.move(game, Move.Kind.OPEN, 0, 0);
            Hint[] hint = new Hint[1];
            while (game.state() == State.PLAY) {
                int before = times.length();
                time(() -> hint[0] = Games.hint(game));
                times.setLength(guessesOnly && !(hint[0] instanceof Hint.Guess) ? before : times.length());
                Games.follow(game, hint[0]);
            }
        }
    }

    /** Won games of a player who follows the hints, but clicks anywhere one time in fifty and is always lucky. */
    private void reviews() {
        for (int seed = 0; seed < 100; seed++) {
            var rng = new Rng(seed);
            MinesGame game = Games.random(Level.EXPERT.size(), false, seed);
            Games.move(game, Move.Kind.OPEN, 0, 0);
            int[] cells = game.field().grid().cells();
            while (game.state() == State.PLAY) {
                Hint hint = Games.hint(game);
                if (hint instanceof Hint.Guess || rng.below(50) == 0) {
                    int cell = cells[rng.below(cells.length)];
                    while (game.field().isOpen(cell) || game.field().layout().isMine(cell)) {
                        cell = cells[rng.below(cells.length)];
                    }
                    Games.move(game, Move.Kind.OPEN, cell);
                } else {
                    Games.follow(game, hint);
                }
            }
            time(() -> new Review(game).finish());
        }
    }

    /** A ring of mines makes the opening 101 cells square. Laying, opening, encoding and saving are all timed. */
    private void fills() {
        for (int run = 0; run < 1000; run++) {
            var referee = new Referee(
                    new Board(BoardRules.usual(), run),
                    this,
                    (x, y, chance) -> Math.max(Math.abs(x), Math.abs(y)) == 51,
                    0);
            referee.join(
                    new Seat(new Player(1, "", 0, 0, 0), true, far -> {}, mail -> {}), new Request.Join("default", ""));
            time(() -> {
                boolean more = true;
                while (more) {
                    more = referee.work(0);
                }
                referee.flush();
            });
        }
    }

    @Override
    public void read(String key, Consumer<String> found) {
        found.accept(null);
    }

    @Override
    public void write(String key, String sheet) {}

    @Override
    public Player player(int id) {
        return null;
    }

    @Override
    public void writeScore(Player player) {}

    @Override
    public void writeName(Player player) {}

    @Override
    public List<Reply.Rank> ranking(boolean today) {
        return new ArrayList<>();
    }

    /** The 52 weeks from 2030-01-07 on, which no tuning has seen. */
    private void dailies(Function<Day, Work> maker) {
        for (int day = 0; day < 52 * Day.WEEK; day++) {
            time(maker.apply(Day.named("2030-01-07").plus(day))::finish);
        }
    }
}
