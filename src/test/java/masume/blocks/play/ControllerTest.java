package masume.blocks.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.Games;
import masume.blocks.HandlingSettings;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Shape;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllerTest {
    private static final HandlingSettings USUAL = new HandlingSettings(167, 33, 20);

    private Controller controller;
    private Game game;

    private void start(Mode mode, HandlingSettings wish) {
        controller = new Controller(Run.judged(new Setup(mode, 1, 1)), wish, 0);
        game = controller.run().game();
        Games.with(game, Shape.O, 0, 4, 18);
    }

    private int columnAt(int millis) {
        controller.advanceTo(millis);
        return game.piece().x();
    }

    @BeforeEach
    void startASprint() {
        start(Mode.SPRINT, USUAL);
    }

    @Test
    void theSpeedIsTheSameAtAnyFrameRate() {
        var outcomes = new HashSet<List<Object>>();
        for (int hertz : new int[] {30, 60, 144}) {
            start(Mode.CLASSIC, USUAL);
            for (int frame = 1; frame <= 40 * hertz; frame++) {
                controller.advanceTo(frame * 1000 / hertz);
            }
            outcomes.add(List.of(game.piece(), Games.picture(game), game.tally().pieces()));
        }
        assertThat(outcomes)
                .singleElement()
                .satisfies(outcome -> assertThat(outcome).endsWith(2));
    }

    @Test
    void aPauseStopsTimeAndLetsGoOfHeldKeys() {
        controller.press(Command.LEFT);
        controller.advanceTo(100);
        controller.pause();
        controller.press(Command.HARD_DROP);
        controller.advanceTo(60_000);
        controller.resume(USUAL, 90_000);
        assertThat(columnAt(90_500)).isEqualTo(3);
        assertThat(game.millis()).as("millis").isEqualTo(600);
        assertThat(game.piece().y()).as("y").isEqualTo(18);
        assertThat(game.tally().pieces()).as("pieces").isZero();
    }

    @Test
    void aHeldDirectionRepeatsAfterTheDelayAtTheRate() {
        controller.press(Command.RIGHT);
        assertThat(IntStream.of(166, 167, 199, 200, 233).map(this::columnAt)).containsExactly(5, 6, 6, 7, 8);
    }

    @Test
    void aRateOfZeroGoesToTheWallAndCarriesOverToTheNextPiece() {
        start(Mode.SPRINT, new HandlingSettings(100, 0, 20));
        controller.press(Command.LEFT);
        assertThat(IntStream.of(99, 100).map(this::columnAt)).containsExactly(3, 0);
        controller.press(Command.HARD_DROP);
        assertThat(game.piece().x()).isZero();
    }

    @Test
    void softDropMultipliesGravityOrIsInstant() {
        controller.press(Command.SOFT_DROP);
        controller.advanceTo(500);
        assertThat(game.piece().y()).isEqualTo(18 - 11);
        start(Mode.SPRINT, new HandlingSettings(100, 0, HandlingSettings.INSTANT_DROP));
        controller.press(Command.SOFT_DROP);
        assertThat(game.piece().y()).as("y").isZero();
        assertThat(game.tally().pieces()).as("pieces").isZero();
    }

    @Test
    void hardDropThenLeftInOneFrameLandsWhereTheGhostWas() {
        controller.press(Command.HARD_DROP);
        controller.press(Command.LEFT);
        assertThat(Games.picture(game)).isEqualTo("....##....\n....##....\n");
    }

    @Test
    void aHardDropJustAfterAPieceLockedByItselfIsIgnored() {
        Games.with(game, Shape.O, 0, 0, 0);
        controller.advanceTo(560);
        controller.press(Command.HARD_DROP);
        assertThat(game.tally().pieces()).isEqualTo(1);
        controller.advanceTo(660);
        controller.press(Command.HARD_DROP);
        controller.press(Command.HARD_DROP);
        assertThat(game.tally().pieces()).isEqualTo(3);
    }

    @Test
    void theLaterDirectionWinsAndTheEarlierReturns() {
        controller.press(Command.LEFT);
        assertThat(columnAt(300)).isZero();
        controller.press(Command.RIGHT);
        assertThat(columnAt(900)).isEqualTo(8);
        controller.release(Command.RIGHT);
        assertThat(columnAt(1500)).isZero();
    }

    /** Each letter is a frame: centre, Left, Right, Up, and the diagonals l and r. */
    @ParameterizedTest
    @CsvSource({"LLllUUUUrrRR.., 0", ".UllLL., 0", "LLlU.., 0", ".UUUUUUU., 1", ".U.UUU., 2", "LL.UUU, 1"})
    void onlyUpFromTheCentreOfADPadHardDrops(String frames, int drops) {
        var pad = new DPad();
        assertThat(IntStream.range(0, frames.length())
                        .filter(i -> pad.hardDrops(
                                "Ulr".indexOf(frames.charAt(i)) >= 0, "LRlr".indexOf(frames.charAt(i)) >= 0, 17 * i)))
                .hasSize(drops);
    }

    @Test
    void tappingToTheWallIsAFaultAndHoldingIsNot() {
        for (int tap = 0; tap < 4; tap++) {
            controller.press(Command.LEFT);
            controller.release(Command.LEFT);
        }
        controller.press(Command.HARD_DROP);
        Technique technique = controller.run().technique();
        assertThat(technique.advice()).containsExactly(Finesse.Stroke.HOLD_LEFT);
        Games.with(game, Shape.O, 0, 4, 18);
        controller.press(Command.RIGHT);
        controller.advanceTo(400);
        controller.press(Command.HARD_DROP);
        assertThat(technique.faults()).as("faults").isEqualTo(1);
        assertThat(technique.keys()).as("keys").isEqualTo(7);
    }

    @Test
    void noPlaceTakesMoreThanFourKeys() {
        var finesse = new Finesse(Mode.SPRINT.rules());
        for (Shape shape : Shape.values()) {
            assertThat(finesse.routes(shape))
                    .hasSizeGreaterThan(33)
                    .allMatch(route -> finesse.shortest(route.piece()).size() <= 4);
        }
    }
}
