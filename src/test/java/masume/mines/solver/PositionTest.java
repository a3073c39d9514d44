package masume.mines.solver;

import static masume.mines.Games.gameWith;
import static masume.mines.Games.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.puzzle.PuzzleText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private final MinesGame game = gameWith("oF.\noo.\nf.*");

    @Test
    void aGamesPositionIsWhatThePlayerSees() {
        assertThat(Position.of(game)).isEqualTo(Position.drawn("1F?\n12?\nF??", 2));
    }

    @Test
    void aPositionStaysAsItWasWhenTheGameGoesOn() {
        Position before = Position.of(game);
        move(game, Move.Kind.OPEN, 2, 0);
        assertThat(before.picture()).isEqualTo("1F?\n12?\nF??\n");
        assertThat(Position.of(game)).isNotEqualTo(before);
    }

    @Test
    void aLostGameGivesNothingAway() {
        Position before = Position.of(game);
        move(game, Move.Kind.OPEN, 2, 2);
        assertThat(Position.of(game)).isEqualTo(before);
    }

    @Test
    void aDrawingMayBeIndentedAndHaveAnyLineEnds() {
        assertThat(Position.drawn("\r\n  1?\r\n  ?F\r\n", 1).picture()).isEqualTo("1?\n?F\n");
    }

    @Test
    void aDrawingIsReadAsAPuzzlesRowsAre() {
        String rows = "１ ? f\n1 # H";
        assertThat(Position.drawn(rows, 2).picture().replace("\n", ""))
                .isEqualTo(PuzzleText.read(rows).symbols());
    }

    @ParameterizedTest
    @CsvSource({"1?/???, 1, ???", "'', 1, cells", "9?, 1, 9 is not", "1?, -2, -2 mines"})
    void aBadDrawingIsAnErrorThatNamesItsCause(String rows, int mines, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.drawn(rows.replace('/', '\n'), mines))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4, 7, 12, 1000})
    void aNumberThatIsNoCellHasNoChance(int number) {
        var analysis = new Analysis(Position.drawn("1?", 1));
        analysis.finish();
        assertThatIllegalArgumentException().isThrownBy(() -> analysis.chance(number));
    }
}
