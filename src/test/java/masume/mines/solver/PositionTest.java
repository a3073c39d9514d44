package masume.mines.solver;

import static masume.core.Refusals.assertRefused;
import static masume.mines.Games.gameWith;
import static masume.mines.Games.move;
import static org.assertj.core.api.Assertions.assertThat;

import masume.mines.Game;
import masume.mines.Move;
import org.junit.jupiter.api.Test;

class PositionTest {
    private final Game game = gameWith("oF.\noo.\nf.*");

    @Test
    void aGamesPositionIsWhatThePlayerSees() {
        assertThat(Position.of(game)).isEqualTo(Position.drawn("1F#\n12#\nF##", 2));
    }

    @Test
    void aPositionStaysAsItWasWhenTheGameGoesOn() {
        Position before = Position.of(game);
        move(game, Move.Kind.OPEN, 2, 0);
        assertThat(before.picture()).isEqualTo("1F#\n12#\nF##\n");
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
        assertThat(Position.drawn("\r\n  1#\r\n  #F\r\n", 1).picture()).isEqualTo("1#\n#F\n");
    }

    @Test
    void aBadDrawingIsRefused() {
        assertRefused("mines.bad.ragged", () -> Position.drawn("1#\n###", 1), 2, 3, 2);
        assertRefused("mines.bad.width", () -> Position.drawn("", 1));
        assertRefused("mines.bad.mines", () -> Position.drawn("1#", 2));
        assertRefused("data.damaged", () -> Position.drawn("9#", 1));
    }
}
