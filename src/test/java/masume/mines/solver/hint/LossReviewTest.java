package masume.mines.solver.hint;

import static masume.mines.Games.gameWith;
import static masume.mines.Games.move;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.solver.CellList;
import org.junit.jupiter.api.Test;

class LossReviewTest {
    private static LossReview.Finding afterOpening(MinesGame game, int x, int y) {
        move(game, Move.Kind.OPEN, x, y);
        var review = new LossReview(game);
        review.finish();
        return review.finding();
    }

    @Test
    void theSafeCellsAreListedWithTheNearestToTheFatalClick() {
        MinesGame game = gameWith("o*...");
        Grid grid = game.field().grid();
        var safe = new CellList(grid.cell(2, 0), grid.cell(3, 0), grid.cell(4, 0));
        assertThat(afterOpening(game, 1, 0)).isEqualTo(new LossReview.SafeMove(safe, grid.cell(2, 0)));
    }

    @Test
    void theNearestNeedNotBeTheFirstAndMayBeFlagged() {
        MinesGame game = gameWith(".f*o");
        Grid grid = game.field().grid();
        var safe = new CellList(grid.cell(0, 0), grid.cell(1, 0));
        assertThat(afterOpening(game, 2, 0)).isEqualTo(new LossReview.SafeMove(safe, grid.cell(1, 0)));
    }

    @Test
    void withNoSafeCellTheGuessWasForced() {
        assertThat(afterOpening(gameWith("o*\n.."), 1, 0)).isEqualTo(new LossReview.ForcedGuess());
    }

    @Test
    void aFirstClickThatLosesWasAGuess() {
        assertThat(afterOpening(gameWith("*.\n.."), 0, 0)).isEqualTo(new LossReview.ForcedGuess());
    }

    @Test
    void aPositionTooHardToCountIsNotCalledAForcedGuess() {
        MinesGame game = Games.tooHardToCount();
        Layout layout = game.field().layout();
        Grid grid = layout.grid();
        int mine = IntStream.of(grid.cells()).filter(layout::isMine).findFirst().orElseThrow();
        assertThat(afterOpening(game, grid.x(mine), grid.y(mine))).isEqualTo(new LossReview.TooHard());
    }
}
