package masume.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KicksTest {
    private static final String STATES = "0R2L";

    /** Both published tables in full, where the product stores half of each. */
    private static final String TABLES = """
            JLSTZ 0R 0,0 -1,0 -1,1 0,-2 -1,-2
            JLSTZ R0 0,0 1,0 1,-1 0,2 1,2
            JLSTZ R2 0,0 1,0 1,-1 0,2 1,2
            JLSTZ 2R 0,0 -1,0 -1,1 0,-2 -1,-2
            JLSTZ 2L 0,0 1,0 1,1 0,-2 1,-2
            JLSTZ L2 0,0 -1,0 -1,-1 0,2 -1,2
            JLSTZ L0 0,0 -1,0 -1,-1 0,2 -1,2
            JLSTZ 0L 0,0 1,0 1,1 0,-2 1,-2
            I 0R 0,0 -2,0 1,0 -2,-1 1,2
            I R0 0,0 2,0 -1,0 2,1 -1,-2
            I R2 0,0 -1,0 2,0 -1,2 2,-1
            I 2R 0,0 1,0 -2,0 1,-2 -2,1
            I 2L 0,0 2,0 -1,0 2,1 -1,-2
            I L2 0,0 -2,0 1,0 -2,-1 1,2
            I L0 0,0 1,0 -2,0 1,-2 -2,1
            I 0L 0,0 -1,0 2,0 -1,2 2,-1
            """;

    /** The field is solid but for the piece and the place that one kick leads to. */
    @Test
    void allEightyEntriesAreReachedByRealTurns() {
        var reached = new HashSet<String>();
        for (String line : TABLES.lines().toList()) {
            String[] words = line.split(" ");
            int from = STATES.indexOf(words[1].charAt(0));
            int quarters = STATES.indexOf(words[1].charAt(1)) - from & 3;
            for (String name : words[0].split("")) {
                var start = new Piece(Shape.valueOf(name), from, 4, 8);
                List<Piece> targets = Stream.of(words)
                        .skip(2)
                        .map(shift -> shift.split(","))
                        .map(xy -> start.turnedInBox(quarters).moved(Integer.parseInt(xy[0]), Integer.parseInt(xy[1])))
                        .toList();
                for (Piece target : targets) {
                    Game game = solidExcept(start, target);
                    Piece expected = targets.stream()
                            .filter(game.field()::fits)
                            .findFirst()
                            .orElseThrow();
                    game.apply(quarters == 1 ? Command.TURN_RIGHT : Command.TURN_LEFT);
                    assertThat(game.piece()).as(line).isEqualTo(expected);
                    reached.add(words[0] + words[1] + targets.indexOf(expected));
                }
            }
        }
        assertThat(reached).hasSize(80);
    }

    @ParameterizedTest
    @CsvSource({
        "I, 1, 2, 0",
        "I, 2, 0, 1",
        "I, 3, 1, 0",
        "T, 1, 1, 0",
        "T, 2, 0, 0",
        "S, 3, 0, 0",
        "O, 1, 0, 0",
        "L, 0, 0, 1"
    })
    void shapesTurnInsideTheirBox(Shape shape, int turns, int left, int bottom) {
        assertThat(shape.form(turns).boxLeft()).as("boxLeft").isEqualTo(left);
        assertThat(shape.form(turns).boxBottom()).as("boxBottom").isEqualTo(bottom);
    }

    @Test
    void aHalfTurnOnTheFloorStepsUp() {
        Game game = Games.with(Games.game(Mode.SPRINT), Shape.T, 0, 3, 0);
        game.apply(Command.HALF_TURN);
        assertThat(game.piece()).isEqualTo(new Piece(Shape.T, 2, 3, 0));
    }

    private static Game solidExcept(Piece start, Piece target) {
        var room = new Field();
        room.place(start);
        room.place(target);
        Game game = Games.game(Mode.SPRINT);
        for (int i = 0; i < 160; i++) {
            if (!room.isSolid(i % 10, i / 10)) {
                game.field().set(i % 10, i / 10, Tile.O);
            }
        }
        game.replacePiece(start);
        return game;
    }
}
