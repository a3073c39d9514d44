package masume.mines.presenter.saves;

import masume.core.Day;
import masume.core.Rng;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.solver.generate.NoGuess;

/** The no-guess board that everyone gets on a day. */
final class DailyBoard {
    private static final int START_MARGIN = 3;

    private DailyBoard() {}

    static Round deal(Day day) {
        var rng = new Rng(day.seed());
        Size size = Level.INTERMEDIATE.size();
        int x = START_MARGIN + rng.below(size.width() - 2 * START_MARGIN);
        int y = START_MARGIN + rng.below(size.height() - 2 * START_MARGIN);
        int start = size.grid().cell(x, y);
        var generator = new NoGuess(size, start, rng);
        generator.finish();
        var round = new Round(size, new Origin.Daily(day));
        round.lay(generator.layout(), start);
        return round;
    }
}
