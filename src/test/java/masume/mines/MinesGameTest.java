package masume.mines;

import static masume.core.Refusals.assertRefused;
import static masume.mines.Games.follow;
import static masume.mines.Games.gameWith;
import static masume.mines.Games.hint;
import static masume.mines.Games.move;
import static masume.mines.Games.picture;
import static masume.mines.Games.random;
import static masume.mines.Move.Kind.CHORD;
import static masume.mines.Move.Kind.FLAG;
import static masume.mines.Move.Kind.FLAG_OR_QUESTION;
import static masume.mines.Move.Kind.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.core.Results;
import masume.core.Rng;
import masume.mines.files.BoardFiles;
import masume.mines.files.BoardWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinesGameTest {
    @Test
    void initLaysTheMinesOnTheFirstOpeningAndTakesNoFlags() {
        MinesGame game = random(Level.EXPERT.size(), false, 1);
        move(game, FLAG, 0, 0);
        move(game, CHORD, 0, 0);
        assertThat(game.state()).as("state").isEqualTo(State.INIT);
        assertThat(game.field().flags()).as("flags").isZero();
        assertThat(game.clicks()).as("clicks").isZero();
        assertThat(game.field().layout()).as("layout").isNull();
        move(game, OPEN, 0, 0);
        assertThat(game.state()).as("state").isEqualTo(State.PLAY);
        assertThat(game.cell(game.field().grid().cell(0, 0)).open()).as("open").isTrue();
    }

    @Test
    void playGoesOnUntilAWinOrALoss() {
        assertThat(gameWith("o*.\n...").state()).isEqualTo(State.PLAY);
        assertThat(gameWith("o*o\nooo").state()).isEqualTo(State.WIN);
        MinesGame lost = gameWith("o*.\n...");
        move(lost, OPEN, 1, 0);
        assertThat(lost.state()).isEqualTo(State.LOSE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterTheEndNothingHappensAndAllShows(boolean won) {
        MinesGame game = gameWith("o*.*");
        move(game, OPEN, won ? 2 : 1, 0);
        String picture = picture(game);
        int clicks = game.clicks();
        int millis = game.millis();
        Stream.of(Move.Kind.values()).forEach(kind -> move(game, kind, 3, 0));
        assertThat(picture(game)).isEqualTo(picture);
        assertThat(game.state()).isEqualTo(won ? State.WIN : State.LOSE);
        assertThat(game.clicks()).as("clicks").isEqualTo(clicks);
        assertThat(game.millis()).as("millis").isEqualTo(millis);
        assertThat(game.cell(game.field().grid().cell(3, 0))).isEqualTo(new Cell(true, false, 0, true, Mark.NONE));
    }

    @Test
    void aCoveredCellShowsNoTraceOfItsMine() {
        MinesGame game = gameWith("o*.\n*..");
        assertThat(IntStream.of(game.field().grid().cells()).skip(1).mapToObj(game::cell))
                .containsOnly(new Cell(false, false, 0, false, Mark.NONE));
    }

    @Test
    void theFirstClickIsSafeAndEveryLayoutEquallyLikely() {
        var counts = new HashMap<String, Integer>();
        for (int seed = 0; seed < 10_000; seed++) {
            MinesGame game = random(new Size(3, 2, 2), false, seed);
            move(game, OPEN, 1, 0);
            assertThat(game.state()).isNotEqualTo(State.LOSE);
            counts.merge(BoardWriter.toText(game.field().layout()), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(10).allMatch(count -> Math.abs(count - 1000) < 120);
    }

    @Test
    void anOpeningStartSparesTheNeighboursIfThereIsRoom() {
        MinesGame roomy = random(new Size(5, 5, 16), true, 1);
        move(roomy, OPEN, 2, 2);
        assertThat(picture(roomy)).isEqualTo("#####\n#535#\n#303#\n#535#\n#####\n");
        MinesGame crowded = random(new Size(5, 5, 17), true, 1);
        move(crowded, OPEN, 2, 2);
        assertThat(crowded.field().openCells()).isEqualTo(1);
    }

    @Test
    void aFixedLayoutMayLoseAtOnce() {
        MinesGame game = gameWith("*.");
        move(game, OPEN, 0, 0);
        assertThat(game.state()).isEqualTo(State.LOSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9999})
    void oneClickCanWinTheLargestBoard(int mines) {
        MinesGame game = random(new Size(100, 100, mines), false, 2);
        move(game, OPEN, 0, 0);
        assertThat(game.state()).as("state").isEqualTo(State.WIN);
        assertThat(game.field().openCells()).as("openCells").isEqualTo(10_000 - mines);
    }

    @Test
    void aFlaggedCellNeverOpensAndAQuestionedOneDoes() {
        MinesGame game = gameWith("o*....\n.....f");
        move(game, FLAG_OR_QUESTION, 5, 0);
        move(game, FLAG_OR_QUESTION, 5, 0);
        move(game, OPEN, 5, 1);
        assertThat(picture(game)).isEqualTo("1####?\n#####F\n");
        move(game, OPEN, 3, 0);
        assertThat(picture(game)).isEqualTo("1#1000\n##100F\n");
        assertThat(game.field().flags()).as("flags").isEqualTo(1);
        assertThat(game.field().rest()).as("rest").isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "F.*/.o./..., F##/#2#/###, PLAY",
        "FfF/.o./..., FFF/#2#/###, PLAY",
        "F.F/.o./..., F2F/121/000, WIN",
        "Ff*/.o./..., FFX/121/000, LOSE"
    })
    void aChordNeedsExactlyTheRightNumberOfFlags(String before, String after, State state) {
        MinesGame game = gameWith(before.replace('/', '\n'));
        move(game, CHORD, 1, 1);
        assertThat(picture(game)).isEqualTo(after.replace('/', '\n') + "\n");
        assertThat(game.state()).as("state").isEqualTo(state);
    }

    @Test
    void sizesOutOfRangeAreRefusedWithTheRange() {
        assertRefused("mines.bad.width", () -> new Size(101, 5, 5), 100);
        assertRefused("mines.bad.height", () -> new Size(5, 0, 5), 100);
        assertRefused("mines.bad.mines", () -> new Size(5, 5, 25), 24);
        assertRefused("mines.bad.mines", () -> new Size(5, 5, 0), 24);
    }

    @Test
    void threeBvCountsOpeningsAndLoneNumbers() {
        MinesGame game = gameWith("o..*.*..\n...*.*..\n...*.*..");
        assertThat(game.field().layout().threeBv()).as("threeBv").isEqualTo(5);
        assertThat(game.field().solvedThreeBv()).as("solvedThreeBv").isEqualTo(1);
    }

    @Test
    void aRoundComesBackWholeAtEveryStage() {
        var round = new Round(Level.EXPERT.size(), new Origin.Seeded(-5));
        assertThat(Round.decode(round.encode(0)).size()).isEqualTo(round.size());
        round.lay(Layout.random(round.size(), 40, true, new Rng(3)), 40);
        move(round.game(), OPEN, 40);
        while (round.game().state() == State.PLAY) {
            follow(round.game(), hint(round.game()));
            Round copy = Round.decode(round.encode(round.game().millis() + 77));
            assertThat(picture(copy.game())).isEqualTo(picture(round.game()));
            assertThat(copy.game().state()).as("state").isEqualTo(round.game().state());
            assertThat(copy.millis()).as("millis").isEqualTo(round.game().millis() + 77);
            assertThat(copy.origin()).as("origin").isEqualTo(new Origin.Seeded(-5));
            assertThat(copy.start()).as("start").isEqualTo(40);
        }
    }

    @Test
    void undoTakesBackTheFatalClickAndTheRightToARecord() {
        var round = new Round(new Size(4, 1, 2), Origin.CHANCE);
        round.lay(BoardFiles.readText(".*.*"), Round.NO_START);
        move(round.game(), OPEN, 0, 0);
        move(round.game(), OPEN, 1, 0);
        assertThat(round.setsRecords()).as("setsRecords").isTrue();
        assertThat(round.again().setsRecords()).as("setsRecords").isFalse();
        round.undo();
        assertThat(picture(round.game())).isEqualTo("1###\n");
        assertThat(round.setsRecords()).as("setsRecords").isFalse();
    }

    @Test
    void aStandingIsWorkedOutFromResults() {
        var standing = new Standing(Results.decode("1\nb,1,1,9000,18\nb,2,1,8000,8\nb,3,0,100,1\nb,4,1,20000,30")
                .in("b"));
        assertThat(standing.games()).as("games").isEqualTo(4);
        assertThat(standing.bestMillis()).as("bestMillis").isEqualTo(8000);
        assertThat(standing.bestPace()).as("bestPace").isEqualTo(2.0);
        assertThat(standing.streak()).as("streak").isEqualTo(1);
        assertThat(standing.longestStreak()).as("longestStreak").isEqualTo(2);
    }
}
