package masume.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.core.Rng;
import masume.endless.Archive;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.Referee;
import masume.endless.Seat;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.mines.Game;
import masume.mines.Games;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.State;
import masume.mines.solver.Hint;
import masume.mines.solver.NoGuess;
import org.teavm.jso.browser.Performance;

/** The rules' heavy work, timed in the browser, with fixed seeds. The answer is milliseconds, between spaces. */
final class Timings implements Archive {
    private final StringBuilder times = new StringBuilder();

    static String of(String work) {
        var timings = new Timings();
        switch (work) {
            case "no-guess" -> timings.noGuess();
            case "hints" -> timings.hints();
            default -> timings.fills();
        }
        return timings.times.toString();
    }

    private void time(Runnable work) {
        double start = Performance.now();
        work.run();
        times.append(Performance.now() - start).append(' ');
    }

    private void noGuess() {
        int centre = Level.EXPERT.size().grid().cell(15, 8);
        for (int seed = 0; seed < 1000; seed++) {
            var rng = new Rng(seed);
            time(() -> new NoGuess(Level.EXPERT.size(), centre, rng).finish());
        }
    }

    private void hints() {
        for (int seed = 0; seed < 100; seed++) {
            Game game = Games.random(Level.EXPERT.size(), false, seed);
            Games.move(game, Move.Kind.OPEN, 0, 0);
            Hint[] hint = new Hint[1];
            while (game.state() == State.PLAY) {
                time(() -> hint[0] = Games.hint(game));
                Games.follow(game, hint[0]);
            }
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
}
