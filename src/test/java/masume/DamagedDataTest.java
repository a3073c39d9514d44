package masume;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.core.Backup;
import masume.core.Backups;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.core.Results;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.presenter.Seeded;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.files.BoardFiles;
import masume.mines.files.BoardWriter;
import masume.mines.files.Recordings;
import masume.server.admin.ImportedBoard;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A checksum catches all damage. Where there is none, or it was made anew, damage gives a refusal or a sound value. */
class DamagedDataTest {
    private static final Backup BACKUP = Backups.decode(Fixtures.text("backup-1.txt"));
    private static final String GRID = "Title\n*..*\n....\n.*..\n";

    private final Rng random = new Rng(1);

    /** A sound value can be used, and what is written of it opens again as the same. */
    record Wrapped<T>(
            String name,
            List<String> samples,
            int tries,
            Function<String, T> read,
            Function<T, String> write,
            Consumer<T> use) {
        void assertSound(T value) {
            use.accept(value);
            String written = write.apply(value);
            assertThat(write.apply(read.apply(written))).isEqualTo(written);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Wrapped<?>> wrappedFormats() {
        return Stream.of(
                new Wrapped<>(
                        "blocks replay",
                        column("blocks-1.tsv", 4),
                        100,
                        Replay::decode,
                        Replay::encode,
                        replay -> assertThat(Players.endOf(replay).game().millis())
                                .isBetween(0, replay.millis())),
                new Wrapped<>(
                        "mines round",
                        column("mines-1.tsv", 3),
                        500,
                        Round::decode,
                        round -> round.encode(round.millis()),
                        round -> assertThat(round.game().millis()).isBetween(0, round.millis())),
                new Wrapped<>(
                        "backup",
                        List.of(Fixtures.text("backup-1.txt")),
                        300,
                        Backups::decode,
                        Backups::encode,
                        backup -> {}),
                new Wrapped<>(
                        "endless board",
                        List.of(BACKUP.worlds().get("default/board")),
                        2000,
                        Board::decode,
                        Board::encode,
                        board -> assertThat(board.rules().contains(board.spotX(), board.spotY()))
                                .as("the spot is on the board")
                                .isTrue()),
                new Wrapped<>(
                        "endless block",
                        List.of(
                                BACKUP.worlds().get("default/block 0 0"),
                                Fixtures.entries("world-2.tsv").get("seed " + Seeded.SEED + "/block 1 1")),
                        500,
                        text -> Block.decode(text, 32),
                        Block::encode,
                        block -> {}));
    }

    private static List<String> column(String table, int index) {
        return Fixtures.table(table).stream().map(row -> row[index]).toList();
    }

    private record Opened<I, T>(I input, T value) {}

    /** Checks every damaged copy that opens. Some must, or the check would prove nothing. */
    private static <I, T> void fuzz(
            List<I> samples, int tries, UnaryOperator<I> damage, Function<I, T> read, Consumer<Opened<I, T>> check) {
        assertThat(thoseThatOpen(samples, tries, damage, read)).isNotEmpty().allSatisfy(check);
    }

    /** Reads damaged copies of each sample. Any exception but a refusal fails the test. */
    private static <I, T> List<Opened<I, T>> thoseThatOpen(
            List<I> samples, int tries, UnaryOperator<I> damage, Function<I, T> read) {
        var opened = new ArrayList<Opened<I, T>>();
        for (I sample : samples) {
            for (int i = 0; i < tries; i++) {
                I input = damage.apply(sample);
                try {
                    opened.add(new Opened<>(input, read.apply(input)));
                } catch (Refusal refusal) {
                    assertThat(refusal.key()).matches("(data|mines\\.bad|endless\\.error|admin\\.error)\\..+");
                }
            }
        }
        return opened;
    }

    private String damaged(String text) {
        return Mutations.of(text, random);
    }

    private static byte[] bytesOf(String wrapped) {
        return ByteReader.ofBase64(TextInput.trim(wrapped.substring(wrapped.indexOf('.') + 1)))
                .rest();
    }

    /** Space at the end, and the spare bits of the last character, are no part of the bytes. */
    @ParameterizedTest
    @MethodSource("wrappedFormats")
    <T> void aDamagedWrappedTextIsRefusedUnlessItsBytesAreTheSame(Wrapped<T> format) {
        for (String sample : format.samples()) {
            assertThat(thoseThatOpen(List.of(sample), format.tries(), this::damaged, format.read()))
                    .allSatisfy(opened -> assertThat(bytesOf(opened.input())).isEqualTo(bytesOf(sample)));
        }
    }

    @ParameterizedTest
    @MethodSource("wrappedFormats")
    <T> void damageBehindANewChecksumGivesARefusalOrASoundValue(Wrapped<T> format) {
        fuzz(
                format.samples(),
                format.tries(),
                text -> Mutations.rewrapped(text, random),
                format.read(),
                opened -> format.assertSound(opened.value()));
    }

    @ParameterizedTest
    @MethodSource("wrappedFormats")
    void aRefusalSaysWhatIsWrongWithAWrappedText(Wrapped<?> format) {
        String text = format.samples().get(0);
        assertRefused("data.damaged", () -> format.read().apply(text.substring(0, text.length() - 2)));
        assertRefused("data.newer", () -> format.read().apply(text.replace("1.", "99.")));
        assertRefused("data.foreign", () -> format.read().apply("x" + text));
    }

    /** The numbers are the fields in the order of docs/storage.md. Each case spoils one field of the sound one. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "no width, 0 1 1 0 0 0 1 1 0 1 28 0 0, mines.bad.width",
        "more mines than cells, 3 1 3 0 0 0 1 1 0 1 28 0 0, mines.bad.mines",
        "an unknown origin, 3 1 1 4 0 0 1 1 0 1 28 0 0, data.damaged",
        "a layout with a mine too many, 3 1 1 0 0 0 1 5 0 1 28 0 0, data.damaged",
        "a start off the board, 3 1 1 0 0 0 1 1 5 1 28 0 0, data.damaged",
        "a move off the board, 3 1 1 0 0 0 1 1 0 1 36 0 0, data.damaged",
        "a move missing, 3 1 1 0 0 0 1 1 0 2 28 0 0, data.damaged",
        "a byte to spare, 3 1 1 0 0 0 1 1 0 1 28 0 0 0, data.damaged"
    })
    void aRoundThatMakesNoSenseIsRefused(String fault, String numbers, String key) {
        assertThat(Round.decode(wrapped("m", "3 1 1 0 0 0 1 1 0 1 28 0 0"))
                        .game()
                        .clicks())
                .as("the sound one, without " + fault)
                .isOne();
        assertRefused(key, () -> Round.decode(wrapped("m", numbers)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "one side without an edge, 32 10 0 0 100 7 0 0 0 0, endless.error.bad-bounds",
        "too dense, 32 10 10 31 100 7 0 0 0 0, endless.error.bad-density",
        "a spot off the board, 32 10 10 0 100 7 10 0 0 0, data.damaged"
    })
    void anEndlessBoardThatMakesNoSenseIsRefused(String fault, String numbers, String key) {
        assertThat(Board.decode(wrapped("w", "32 10 10 0 100 7 0 0 0 0")).seed())
                .as("the sound one, without " + fault)
                .isEqualTo(7);
        assertRefused(key, () -> Board.decode(wrapped("w", numbers)));
    }

    private static String wrapped(String kind, String numbers) {
        var content = new ByteWriter();
        TextInput.split(numbers, ' ').forEach(number -> content.number(Integer.parseInt(number)));
        return new Envelope(kind, 1).wrap(content);
    }

    @Test
    void damagedResultsGiveARefusalOrASoundLog() {
        fuzz(List.of(BACKUP.stored().get("blocks.results")), 2000, this::damaged, Results::decode, opened -> {
            String written = opened.value().encode();
            assertThat(written).matches("1(\n[^,\n]*(,\\d+){2,})*");
            assertThat(written.chars().filter(c -> c == '\n'))
                    .as("games")
                    .hasSameSizeAs(opened.input().lines().skip(1).toList());
        });
    }

    @Test
    void aDamagedGridGivesARefusalOrASoundBoard() {
        fuzz(List.of(GRID), 3000, this::damaged, text -> BoardFiles.readText(text), opened -> {
            Layout layout = opened.value();
            assertThat(layout.size().mines()).isBetween(1, (int)
                    opened.input().chars().filter(c -> c == '*').count());
            assertThat(BoardWriter.toText(layout)).isEqualTo(BoardWriter.toText(readFile(BoardWriter.toMbf(layout))));
        });
    }

    @Test
    void aDamagedMbfGivesARefusalOrTheBoardThatItsHeaderStates() {
        fuzz(
                List.of(BoardWriter.toMbf(BoardFiles.readText(GRID))),
                3000,
                bytes -> Mutations.of(bytes, random),
                DamagedDataTest::readFile,
                opened -> {
                    byte[] written = BoardWriter.toMbf(opened.value());
                    assertThat(written).as("header").startsWith(Arrays.copyOf(opened.input(), 4));
                    assertThat(written).as("mines").containsExactlyInAnyOrder(opened.input());
                });
    }

    @Test
    void aDamagedBoardFileGivesARefusalOrABoardThatCanBeStored() {
        String text = Fixtures.text("board-1.txt");
        UnaryOperator<String> inTheHead = whole -> damaged(whole.substring(0, 70)) + whole.substring(70);
        for (UnaryOperator<String> damage : List.<UnaryOperator<String>>of(this::damaged, inTheHead)) {
            fuzz(List.of(text), 750, damage, ImportedBoard::of, opened -> {
                String board = opened.value().sheets().get(Board.KEY);
                assertThat(Board.decode(board).encode()).isEqualTo(board);
                opened.value().sheets().forEach((key, sheet) -> {
                    if (key.startsWith("block")) {
                        assertThat(Block.decode(sheet, 32).encode()).as(key).isEqualTo(sheet);
                    }
                });
            });
        }
    }

    @Test
    void aDamagedRequestGivesARefusalOrOneThatCanBeSentAgain() {
        List<String> requests = Fixtures.text("messages-1.txt")
                .lines()
                .filter(line -> line.startsWith(">"))
                .map(line -> line.substring(2))
                .toList();
        fuzz(
                requests,
                2000,
                this::damaged,
                Request::decode,
                opened -> assertThat(Request.decode(opened.value().encode())).isEqualTo(opened.value()));
    }

    @ParameterizedTest
    @CsvSource({
        "watch 1, malformed",
        "watch 1 2 3, malformed",
        "watch 1 99999999999, malformed",
        "click poke 0 0 5, malformed",
        "join 2 default ab12, version",
        "join 1 a/b ab12, bad-board",
        "create 32 9 9 0 0, bad-bounds",
        "create 32 0 0 0 1001, bad-penalty"
    })
    void aBadRequestIsRefusedWithItsCode(String request, String code) {
        assertRefused("endless.error." + code, () -> Request.decode(request.replace(' ', '\t')));
    }

    @Test
    void aDamagedReplyLeavesOnlyCellsThatAClientMaySee() {
        String block = "block\t0\t0\t" + ("A".repeat(32) + " ").repeat(32).strip();
        Function<String, String> cellsAfter = text -> {
            var mirror = new Mirror(request -> {});
            mirror.look(0, 0, 0, 0);
            mirror.apply(Reply.decode(block));
            mirror.apply(Reply.decode(text));
            return new String(mirror.block(new Place(0, 0)));
        };
        fuzz(
                List.of("update\t0\t0\t1023:1 5:C", block, "claims\t0\t0\t5:2 1023:3\t0:0 264:12"),
                3000,
                this::damaged,
                cellsAfter,
                opened -> assertThat(opened.value()).matches("[0-9ACE]{1024}"));
        assertRefused("data.damaged", () -> cellsAfter.apply("update\t0\t0\t1024:1"));
        assertRefused("data.damaged", () -> cellsAfter.apply("update\t0\t0\t5:B"));
        assertRefused("data.damaged", () -> cellsAfter.apply(block + "A"));
    }

    private static Layout readFile(byte[] file) {
        return Recordings.read(file).layout();
    }
}
