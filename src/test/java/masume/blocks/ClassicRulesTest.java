package masume.blocks;

import static masume.blocks.Games.clear;
import static masume.blocks.Games.fill;
import static masume.blocks.Games.game;
import static masume.blocks.Games.gameWith;
import static masume.blocks.Games.pass;
import static masume.blocks.Games.picture;
import static masume.blocks.Games.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicRulesTest {
    private final Game game = game(Mode.CLASSIC);

    @ParameterizedTest
    @CsvSource({"I, 3", "O, 4", "T, 3", "S, 3", "Z, 3", "J, 3", "L, 3"})
    void aPieceEntersCentredWithItsLowestRowInTheTopRow(Shape shape, int column) {
        assertThat(game.rules().enter(shape, new Field())).isEqualTo(new Piece(shape, 0, column, 19));
    }

    @Test
    void eachShapeIsEquallyLikely() {
        var counts = IntStream.range(0, 70_000)
                .mapToObj(game::upcoming)
                .collect(Collectors.groupingBy(it -> it, Collectors.counting()));
        assertThat(counts.values()).hasSize(7).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void noPieceEverLeavesTheWallsOrTheFloorOrEntersTheStack(Mode mode) {
        var random = new Random(mode.ordinal());
        for (int seed = 0; seed < 30; seed++) {
            var played = new Game(new Setup(mode, seed, 1 + seed % 20), event -> {});
            for (int step = 0; step < 500 && !played.isOver(); step++) {
                played.apply(Command.values()[random.nextInt(Command.values().length)]);
                pass(played, random.nextInt(200));
                Piece piece = played.piece();
                for (int i = 0; i < 16 && played.phase() == Game.Phase.FALLING; i++) {
                    if (piece.form().has(i % 4, i / 4)) {
                        assertThat(played.field().tile(piece.x() + i % 4, piece.y() + i / 4))
                                .isEqualTo(Tile.EMPTY);
                    }
                }
            }
        }
    }

    @Test
    void aTurnIsClockwiseAndKeepsTheTopLeftCorner() {
        with(game, Shape.J, 0, 2, 10).apply(Command.TURN_RIGHT);
        assertThat(game.piece().x()).as("x").isEqualTo(2);
        assertThat(game.piece().top()).as("top").isEqualTo(11);
        game.apply(Command.HARD_DROP);
        assertThat(picture(game)).isEqualTo("..JJ......\n..J.......\n..J.......\n");
    }

    @ParameterizedTest
    @CsvSource({"T, 8, 7", "I, 7, 6", "I, 8, 6", "I, 9, 6", "I, 0, 0"})
    void aTurnAtAWallShiftsAwayFromIt(Shape shape, int column, int after) {
        with(game, shape, 1, column, 5).apply(Command.TURN_RIGHT);
        assertThat(game.piece().turns()).as("turns").isEqualTo(2);
        assertThat(game.piece().x()).as("x").isEqualTo(after);
    }

    @Test
    void besideTheStackATurnTriesLeftBeforeRight() {
        with(fill(game, "..#.......\n..........\n.........."), Shape.J, 3, 2, 0).apply(Command.TURN_RIGHT);
        assertThat(game.piece()).isEqualTo(new Piece(Shape.J, 0, 1, 1));
        Game other = with(gameWith(Mode.CLASSIC, "....#.....\n..........\n.........."), Shape.T, 1, 2, 0);
        other.apply(Command.TURN_RIGHT);
        assertThat(other.piece()).isEqualTo(new Piece(Shape.T, 2, 1, 1));
    }

    @Test
    void aTurnWithNoRoomChangesNothing() {
        with(fill(game, "###.######\n".repeat(4)), Shape.I, 1, 3, 0);
        assertThat(game.apply(Command.TURN_RIGHT)).isFalse();
        assertThat(game.piece()).isEqualTo(new Piece(Shape.I, 1, 3, 0));
    }

    @Test
    void dropsLockAndScoreNothing() {
        with(fill(game, "...#......"), Shape.T, 0, 3, 15).apply(Command.HARD_DROP);
        with(game, Shape.I, 0, 6, 1).apply(Command.SOFT_DROP);
        assertThat(game.tally().pieces()).isEqualTo(1);
        game.apply(Command.SOFT_DROP);
        assertThat(picture(game)).isEqualTo("....T.....\n...TTT....\n...#..IIII\n");
        assertThat(game.tally().score()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
    void exactlyTheFullRowsGo(int pattern) {
        var before = new StringBuilder();
        var after = new StringBuilder();
        for (int y = 3; y >= 0; y--) {
            boolean full = (pattern >> y & 1) == 1;
            String row = "TSZJ".substring(y, y + 1).repeat(8) + (full ? "#" : ".");
            before.append(row).append(".\n");
            after.append(full ? "" : row + "I\n");
        }
        with(fill(game, before.toString()), Shape.I, 1, 9, 10).apply(Command.HARD_DROP);
        pass(game, 380);
        assertThat(picture(game)).isEqualTo(after.toString());
        assertThat(game.tally().score()).isEqualTo(new int[] {100, 300, 500, 800}[Integer.bitCount(pattern) - 1]);
    }

    @Test
    void nothingMovesDuringAClear() {
        with(fill(game, "######...."), Shape.I, 0, 6, 5).apply(Command.HARD_DROP);
        pass(game, 379);
        assertThat(Command.values()).noneMatch(game::apply);
        assertThat(picture(game)).isEqualTo("######IIII\n");
        game.tick();
        assertThat(game.phase()).isEqualTo(Game.Phase.FALLING);
        assertThat(picture(game)).isEmpty();
    }

    @Test
    void levelAndSpeedRiseEveryTenLinesAndTheOldLevelScores() {
        for (int lines = 2; lines <= 130; lines += 2) {
            int score = game.tally().score();
            clear(game, 2);
            assertThat(game.tally().score() - score).isEqualTo(300 * (1 + (lines - 2) / 10));
            assertThat(game.level()).isEqualTo(1 + lines / 10);
            pass(game, Math.max(100, 800 - 70 * (lines / 10)) - 1);
            assertThat(game.piece().y()).isEqualTo(19);
            game.tick();
            assertThat(game.piece().y()).isEqualTo(18);
        }
    }

    @Test
    void aSoftDropRestartsTheInterval() {
        pass(game, 700);
        game.apply(Command.SOFT_DROP);
        pass(game, 799);
        assertThat(game.piece().y()).isEqualTo(18);
    }

    @Test
    void theGameEndsWhenANewPieceDoesNotFit() {
        with(fill(game, "....#.....\n".repeat(20)), Shape.O, 0, 0, 5).apply(Command.HARD_DROP);
        assertThat(game.phase()).isEqualTo(Game.Phase.TOPPED_OUT);
    }

    @Test
    void lockingAboveTheFieldEndsTheGameEvenIfItFillsARow() {
        with(fill(game, "..########\n" + "#.........\n".repeat(19)), Shape.O, 0, 0, 19)
                .apply(Command.HARD_DROP);
        assertThat(game.phase()).isEqualTo(Game.Phase.TOPPED_OUT);
        assertThat(game.tally().lines()).isZero();
    }

    @Test
    void modernCommandsDoNothing() {
        assertThat(List.of(Command.HOLD, Command.TURN_LEFT, Command.HALF_TURN, Command.UNDO))
                .noneMatch(game::apply);
    }
}
