package masume.mines.files;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import masume.core.Refusal;
import masume.core.Refusals;
import masume.core.Rng;
import masume.core.TextInput;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.page.message.Message;
import masume.publish.DeclaredTexts;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayFilesTest {
    static Set<String> formats() {
        return Recordings.samples().keySet();
    }

    /** As "open 1 0". */
    private static List<String> movesOf(MinesGame game) {
        Grid grid = game.field().grid();
        return IntStream.range(0, game.clicks())
                .mapToObj(game::move)
                .map(move -> TextInput.keyword(move.kind()) + " " + grid.x(move.cell()) + " " + grid.y(move.cell()))
                .toList();
    }

    private static MinesGame played(String board, String script) {
        return Recordings.read(new Recordings(board, script).evf(3, false)).game();
    }

    private static MinesGame read(String text) {
        return Recordings.read(text.getBytes(StandardCharsets.UTF_8)).game();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyFormatGivesTheSameGame(String format) {
        MinesGame game = Recordings.read(Recordings.samples().get(format)).game();

        assertThat(BoardWriter.toText(game.field().layout())).isEqualTo(Recordings.BOARD);
        assertThat(movesOf(game))
                .containsExactly("open 1 0", "flag 0 0", "chord 1 0", "open 1 0", "open 0 3", "open 4 3", "open 2 3");
        assertThat(game.state()).isEqualTo(State.WIN);
        assertThat(game.millis()).isEqualTo(70_230);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aFileThatIsCutOffIsNamedUnlessItsGameIsWhole(String format) {
        byte[] file = Recordings.samples().get(format);
        String whole = Recordings.read(file).encode(0);
        int refused = 0;
        for (int length = 14; length < file.length; length++) {
            try {
                assertThat(Recordings.read(Arrays.copyOf(file, length)).encode(0))
                        .isEqualTo(whole);
            } catch (Refusal refusal) {
                assertThat(refusal.key()).as("%d bytes", length).isEqualTo("mines.bad.replay-cut-off");
                assertThat(refusal.arguments()).containsExactly(format.split(" ")[0]);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(file.length / 2);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aDamagedFileGivesARefusalWithATextOrAGameThatCanBeLinked(String format) {
        byte[] file = Recordings.samples().get(format);
        Map<String, String> texts = DeclaredTexts.english("learn");
        var rng = new Rng(7);
        int opened = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] damaged = Mutations.of(file, rng);
            Imported imported;
            try {
                imported = Recordings.imported(damaged, new String(damaged, StandardCharsets.UTF_8));
            } catch (Refusal refusal) {
                assertThat(Message.why(refusal).in(texts::get)).doesNotContain("{");
                continue;
            }
            if (imported.kind() == Imported.Kind.REPLAY) {
                assertThat(Round.decode(imported.content()).encode(0)).isEqualTo(imported.content());
                opened++;
            }
        }
        assertThat(opened).isBetween(100, 2900);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ':', textBlock = """
            the second release of a chord does nothing : 1 lc 1 0/2 rc 1 0/3 rr 1 0/4 lr 3 3 : chord 1 0
            a held right button chords again and again : 1 rc 0 0/2 lc 1 0/3 lr 1 0/4 lc 1 1/5 lr 1 1/6 rr 1 1 : flag 0 0/chord 1 0/chord 1 1
            a right click on a number counts           : 1 rc 1 0/2 rr 1 0 : flag 1 0
            but not if it begins a chord               : 1 rc 1 0/2 cc 1 0/3 r 1 0/4 l 1 0/5 l 1 1/6 l 1 1 : chord 1 0/open 1 1
            the middle button chords                   : 1 m 1 0/2 m 1 0/3 lc 1 1/4 lr 1 1 : chord 1 0/open 1 1
            a release off the board does nothing       : 1 lc 1 1/2 lr 5 4/3 rc 0 0/4 rr 0 0 : flag 0 0
            """)
    void pressesAndReleasesBecomeMoves(String rule, String script, String moves) {
        assertThat(movesOf(played(Recordings.BOARD, "0 lr 1 0/" + script)))
                .as(rule)
                .containsExactly(("open 1 0/" + moves).split("/"));
    }

    @Test
    void flagsFromBeforeTheStartFollowTheFirstOpeningAndAClickOnOneStartsNothing() {
        String script = "0 pf 0 0/0 lc 0 0/10 lr 0 0/500 lc 1 0/600 lr 1 0/700 mc 1 0/800 mr 1 0/"
                + "900 lr 0 3/900 lr 4 3/1000 lr 2 3";
        MinesGame game =
                Recordings.read(new Recordings(Recordings.BOARD, script).rmv(2)).game();

        assertThat(movesOf(game)).startsWith("open 1 0", "flag 0 0", "chord 1 0");
        assertThat(game.millis()).isEqualTo(400);
    }

    @Test
    void aChordOnABlankOpensWhatAFlagOnceKeptCovered() {
        String script = "0 lr 1 0/1 rc 4 0/1 rr 4 0/2 lr 3 0/3 rc 4 0/3 rr 4 0/4 mc 3 0/4 mr 3 0";

        assertThat(played("*....", script).state()).isEqualTo(State.WIN);
    }

    @Test
    void aGameThatIsNoneOrIsOfOtherRulesIsRefused() {
        assertRefused("mines.bad.replay-empty", () -> played(Recordings.BOARD, "0 rc 0 0"), "EVF");
        assertRefused(
                "mines.bad.replay-rules",
                () -> Recordings.read(new Recordings(Recordings.BOARD, "0 lr 1 0").evf(4, true)),
                "EVF");
        assertRefused(
                "mines.bad.replay-version",
                () -> Recordings.read(new Recordings(Recordings.BOARD, Recordings.WIN).rmv(3)),
                "RMV",
                3);
        assertRefused(
                "mines.bad.replay-long", () -> played(Recordings.BOARD, "0 lr 1 0/".repeat(50_002)), "EVF", 50_000);
    }

    @Test
    void rawvfIsReadAsEditorsSaveIt() {
        String clean = new Recordings(Recordings.BOARD, Recordings.WIN).rawvf();
        for (String saved : List.of(
                "\ufeff" + clean.replace("\n", "\r\n"),
                clean.replace("\n", " \r"),
                clean.toUpperCase(Locale.ROOT),
                clean.replace("Events:\n", "").replace("RawVF_Version: Rev5\n", ""),
                clean.replace('.', ',').replace("Width: 5", "Ｗｉｄｔｈ：　５"))) {
            assertThat(read(saved).millis()).as(saved).isEqualTo(70_230);
        }
        assertRefused("mines.bad.replay-line", () -> read(clean.replace("(21 20)", "(21)")), "RAWVF", 15);
        assertRefused("mines.bad.replay-line", () -> read("\n\n" + clean.replace("(21 20)", "(21)")), "RAWVF", 17);
        assertRefused("mines.bad.replay-mines", () -> read(clean.replace("Mines: 3", "Mines: 4")), "RAWVF", 3, 4);
    }

    @Test
    void aRawvfThatSaysItWasWonButLosesHereIsRefused() {
        MinesGame lost = Games.random(new Size(6, 5, 9), false, 1);
        int[] cells = lost.field().grid().cells();
        for (int i = 0; !lost.state().isOver(); i++) {
            Games.move(lost, Move.Kind.OPEN, cells[i]);
        }
        String text = RawvfWriter.write(lost);
        assertThat(read(text).state()).isEqualTo(State.LOSE);
        assertRefused("mines.bad.replay-rules", () -> read(text + "\n99.00 won\n"), "RAWVF");
    }

    @Test
    void anyGameOfOursComesBackFromRawvfMoveForMove() {
        var rng = new Rng(3);
        for (int seed = 0; seed < 200; seed++) {
            MinesGame game = Games.random(new Size(6, 5, 9), false, seed);
            int[] cells = game.field().grid().cells();
            Games.move(game, Move.Kind.OPEN, cells[0]);
            for (int clicks = rng.below(60); clicks > 0; clicks--) {
                int cell = cells[rng.below(cells.length)];
                Move.Kind kind = Move.Kind.values()[rng.below(4)];
                boolean onBlank =
                        kind == Move.Kind.CHORD && game.field().layout().count(cell) == 0;
                if (!onBlank
                        && (kind != Move.Kind.OPEN || !game.field().layout().isMine(cell) || rng.below(9) == 0)) {
                    Games.move(game, kind, cell);
                }
            }
            MinesGame back = read(RawvfWriter.write(game));

            assertThat(IntStream.range(0, back.clicks()).mapToObj(back::move))
                    .containsExactlyElementsOf(IntStream.range(0, game.clicks())
                            .mapToObj(game::move)
                            .toList());
            assertThat(back.state()).isEqualTo(game.state());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void anEvfGameHasQuestionMarksOnlyIfItsWinNeedsThem(int rightClicks) {
        String script = "0 lr 1 0/" + "1 rc 0 0/1 rr 0 0/".repeat(rightClicks) + "2 mr 1 0/3 lr 0 3/4 lr 4 3/5 lr 2 3";
        MinesGame game = Recordings.read(new Recordings(Recordings.BOARD, script).evf(4, true))
                .game();

        assertThat(game.move(1).kind()).isEqualTo(rightClicks == 3 ? Move.Kind.FLAG : Move.Kind.FLAG_OR_QUESTION);
    }

    @Test
    void aLostEvfGameHasThemIfItsLastClickNeedsThem() {
        String script = "0 lr 1 0/" + "1 rc 0 0/1 rr 0 0/".repeat(3) + "2 lr 0 0";
        assertThat(Recordings.read(new Recordings(Recordings.BOARD, script).evf(4, false))
                        .game()
                        .state())
                .isEqualTo(State.LOSE);
    }

    @Test
    void aRawvfMayChordByALeftClickAndLeaveItsCountOfMinesOut() {
        String head = "Width: 3\nHeight: 2\nSuperClick: On\nBoard:\n*00\n000\n";
        String events = "0.00 lr (24 8)\n0.50 rc (8 8)\n0.50 rr (8 8)\n1.00 lc (24 8)\n1.00 lr (24 8)\n";
        assertThat(Recordings.read((head + events).getBytes(StandardCharsets.UTF_8))
                        .game()
                        .state())
                .isEqualTo(State.WIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aLongRawvfNamesTheRightLineWhateverItsLineEnds(String end) {
        String text =
                "Width: 3\nHeight: 2\nBoard:\n*00\n000\n" + "0.00 mv (1 1)\n".repeat(20_000) + "0.00 lr (x)\nwon\n";
        Refusals.assertRefused(
                "mines.bad.replay-line",
                () -> Recordings.imported(new byte[0], text.replace("\n", end)),
                "RAWVF",
                20_006);
    }
}
