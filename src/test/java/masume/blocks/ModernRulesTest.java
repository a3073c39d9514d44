package masume.blocks;

import static masume.blocks.Games.clear;
import static masume.blocks.Games.fill;
import static masume.blocks.Games.game;
import static masume.blocks.Games.pass;
import static masume.blocks.Games.picture;
import static masume.blocks.Games.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.play.OnePieceBot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModernRulesTest {
    private final List<GameEvent.Locked> locks = new ArrayList<>();
    private final Game game = new Game(new Setup(Mode.MARATHON, 1, 1), event -> {
        if (event instanceof GameEvent.Locked lock) {
            locks.add(lock);
        }
    });

    private void spin(String picture, int turns, int x, int y, Command turn) {
        with(fill(game, picture), Shape.T, turns, x, y).apply(turn);
        game.apply(Command.HARD_DROP);
    }

    private void assertScored(Spin spin, int rows, int points) {
        assertThat(locks.get(0).spin()).as("spin").isEqualTo(spin);
        assertThat(locks.get(0).rows()).as("rows").isEqualTo(rows);
        assertThat(game.tally().score()).as("score").isEqualTo(points);
    }

    @Test
    void tSpinSingle() {
        spin("""
                ####......
                ###...###.
                ####.#####
                """, 1, 4, 0, Command.TURN_RIGHT);
        assertScored(Spin.FULL, 1, 800);
    }

    @Test
    void tSpinDouble() {
        spin("""
                ####......
                ###...####
                ####.#####
                """, 1, 4, 0, Command.TURN_RIGHT);
        assertScored(Spin.FULL, 2, 1200);
    }

    @Test
    void tSpinTriple() {
        spin("""
                ##........
                #.........
                #.########
                #..#######
                #.########
                """, 0, 1, 3, Command.TURN_RIGHT);
        assertScored(Spin.FULL, 3, 1600);
    }

    @Test
    void miniTSpin() {
        spin("""
                ..........
                .#########
                """, 0, 0, 1, Command.TURN_RIGHT);
        assertScored(Spin.MINI, 1, 200);
    }

    @Test
    void theLastKickPromotesAMini() {
        spin("""
                ##........
                #.........
                #.########
                #..#######
                #..#######
                """, 0, 1, 3, Command.TURN_RIGHT);
        assertScored(Spin.FULL, 2, 1200);
    }

    @Test
    void aFallAfterTheTurnCancelsTheSpin() {
        spin("..#.......\n..#.......\n#.#.......", 0, 0, 5, Command.TURN_LEFT);
        assertThat(locks.get(0).spin()).isEqualTo(Spin.NONE);
    }

    @Test
    void backToBackQuadsWithAComboAndAPerfectClear() {
        with(fill(game, "#########.\n".repeat(8)), Shape.I, 1, 9, 0).apply(Command.HARD_DROP);
        assertThat(game.tally().score()).isEqualTo(800);
        with(game, Shape.I, 1, 9, 0).apply(Command.HARD_DROP);
        assertThat(game.tally().score()).isEqualTo(800 + 4450);
    }

    @Test
    void onlyAPlainClearBreaksTheChainAndOnlyNoClearTheCombo() {
        clear(game, 4);
        game.apply(Command.HARD_DROP);
        assertThat(game.tally().chain()).as("chain").isEqualTo(1);
        assertThat(game.tally().combo()).as("combo").isZero();
        clear(game, 1);
        assertThat(game.tally().chain()).as("chain").isZero();
        assertThat(game.tally().combo()).as("combo").isEqualTo(1);
    }

    @Test
    void dropsScoreByTheRow() {
        game.apply(Command.SOFT_DROP);
        game.apply(Command.HARD_DROP);
        assertThat(game.tally().score()).isEqualTo(1 + 2 * 18);
    }

    @Test
    void everySevenPiecesAreABag() {
        for (int bag = 0; bag < 200; bag++) {
            assertThat(IntStream.range(7 * bag - 1, 7 * bag + 6).mapToObj(game::upcoming))
                    .containsExactlyInAnyOrder(Shape.values());
        }
    }

    @Test
    void holdWorksOncePerPieceAndStartsItAfresh() {
        Piece first = game.piece();
        game.apply(Command.TURN_RIGHT);
        assertThat(game.apply(Command.HOLD)).as("first hold").isTrue();
        assertThat(game.apply(Command.HOLD)).as("second hold").isFalse();
        game.apply(Command.HARD_DROP);
        game.apply(Command.HOLD);
        assertThat(game.piece()).isEqualTo(first);
    }

    @Test
    void aPieceLocksAfterHalfASecondOnTheGround() {
        with(game, Shape.T, 0, 3, 0).apply(Command.SOFT_DROP);
        pass(game, 499);
        assertThat(locks).isEmpty();
        game.tick();
        assertThat(locks).hasSize(1);
    }

    @Test
    void fifteenRestartsAreAllThatAPieceGets() {
        with(game, Shape.T, 0, 3, 0);
        for (int move = 1; move <= 15; move++) {
            pass(game, 499);
            assertThat(locks).isEmpty();
            game.apply(move % 2 == 0 ? Command.LEFT : Command.RIGHT);
        }
        assertThat(locks).hasSize(1);
    }

    @Test
    void aNewLowestRowGivesTheRestartsBack() {
        with(fill(game, "##........"), Shape.O, 0, 0, 1);
        for (int move = 0; move < 14; move++) {
            game.apply(move % 2 == 0 || move == 13 ? Command.RIGHT : Command.LEFT);
        }
        game.apply(Command.SOFT_DROP);
        for (int move = 0; move < 14; move++) {
            game.apply(move % 2 == 0 ? Command.RIGHT : Command.LEFT);
        }
        assertThat(locks).isEmpty();
    }

    @Test
    void gravityFollowsTheFormulaUpToTwentyRowsAFrame() {
        for (int level = 1; level <= 30; level++) {
            double micros =
                    Math.max(833, 1e6 * Math.pow(0.8 - 0.007 * (Math.min(level, 20) - 1), Math.min(level, 20) - 1));
            assertThat((double) game.rules().microsPerRow(level)).isCloseTo(micros, within(1.0));
        }
        var fast = new Game(new Setup(Mode.MARATHON, 1, 20), event -> {});
        pass(fast, 16);
        assertThat(fast.piece().y()).isZero();
    }

    @Test
    void lockingWhollyAboveTheFieldEndsTheGameAndPartlyDoesNot() {
        with(fill(game, "##........\n".repeat(19)), Shape.O, 0, 0, 19).apply(Command.HARD_DROP);
        assertThat(game.isOver()).as("isOver").isFalse();
        assertThat(game.field().height()).as("height").isEqualTo(21);
        with(game, Shape.O, 0, 0, 21).apply(Command.HARD_DROP);
        assertThat(game.phase()).isEqualTo(Game.Phase.TOPPED_OUT);
    }

    @Test
    void aBlockedEntranceEndsTheGame() {
        fill(game, "....#.....\n".repeat(21)).apply(Command.HOLD);
        assertThat(game.phase()).isEqualTo(Game.Phase.TOPPED_OUT);
    }

    @ParameterizedTest
    @CsvSource({"SPRINT, 40", "DAILY, 40", "MARATHON, 150"})
    void aLineGoalFinishesTheGame(Mode mode, int lines) {
        Game race = game(mode);
        for (int cleared = 0; cleared < lines; cleared += 2) {
            assertThat(race.isOver()).isFalse();
            clear(race, 2);
        }
        assertThat(race.phase()).isEqualTo(Game.Phase.FINISHED);
    }

    @Test
    void ultraLastsTwoMinutes() {
        Game ultra = game(Mode.ULTRA);
        pass(ultra, 130_000);
        assertThat(ultra.phase()).as("phase").isEqualTo(Game.Phase.FINISHED);
        assertThat(ultra.millis()).as("millis").isEqualTo(120_000);
    }

    @Test
    void digEndsWhenEighteenGarbageRowsAreGone() {
        Game dig = game(Mode.DIG);
        assertThat(dig.field().height()).as("height").isEqualTo(9);
        assertThat(dig.rowsToGo()).as("rowsToGo").isEqualTo(18);
        var bot = new OnePieceBot(dig);
        while (!dig.isOver()) {
            dig.apply(bot.nextCommand());
        }
        assertThat(dig.phase()).as("phase").isEqualTo(Game.Phase.FINISHED);
        assertThat(dig.field().garbageRows()).as("garbageRows").isZero();
    }

    @Test
    void zenTakesPiecesBackAndNeverEnds() {
        Game zen = game(Mode.ZEN);
        zen.apply(Command.HARD_DROP);
        String field = picture(zen);
        Piece piece = zen.piece();
        Tally tally = zen.tally();
        Shape next = zen.upcoming(0);
        List.of(Command.HOLD, Command.HARD_DROP, Command.HARD_DROP, Command.UNDO, Command.UNDO)
                .forEach(zen::apply);
        assertThat(picture(zen)).isEqualTo(field);
        assertThat(zen.piece()).isEqualTo(piece);
        assertThat(zen.tally()).isEqualTo(tally);
        assertThat(zen.upcoming(0)).as("next piece").isEqualTo(next);
        assertThat(zen.held()).isNull();
        IntStream.range(0, 200).forEach(drop -> zen.apply(Command.HARD_DROP));
        assertThat(zen.isOver()).isFalse();
    }
}
