package masume.mines;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
import masume.mines.solver.guess.Guesser;

/**
 * Plays a board as one would who followed every hint, but far faster: it opens all certain cells at once, without the
 * words for them. A guess depends on the open numbers alone, so it makes the same ones.
 */
public final class HintPlayer {
    /** Many games share their first few positions. */
    private static final int MOST_OPEN_CELLS_TO_REMEMBER = 8;

    private final Map<Position, Integer> earlyGuesses = new ConcurrentHashMap<>();

    /** The game must have begun. */
    public boolean wins(MinesGame game) {
        while (game.state() == State.PLAY) {
            Position position = Position.of(game);
            var analysis = new Analysis(position);
            int[] safe = coveredAndSafe(position, analysis);
            if (safe.length == 0) {
                analysis.finish();
                safe = coveredAndSafe(position, analysis);
            }
            if (safe.length == 0 && analysis.outcome() != Analysis.Outcome.SOLVED) {
                return false;
            }
            boolean early = game.field().openCells() <= MOST_OPEN_CELLS_TO_REMEMBER;
            for (int cell : safe.length > 0
                    ? safe
                    : new int[] {early ? earlyGuesses.computeIfAbsent(position, it -> guess(analysis)) : guess(analysis)
                    }) {
                Games.move(game, Move.Kind.OPEN, cell);
            }
        }
        return game.state() == State.WIN;
    }

    private static int[] coveredAndSafe(Position position, Analysis analysis) {
        return IntStream.of(position.grid().cells())
                .filter(cell -> !position.isOpen(cell) && analysis.isSafe(cell))
                .toArray();
    }

    private static int guess(Analysis analysis) {
        var guesser = new Guesser(analysis);
        guesser.finish();
        return guesser.best();
    }
}
