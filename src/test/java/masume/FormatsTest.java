package masume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import masume.blocks.Game;
import masume.blocks.play.Replay;
import masume.core.Backup;
import masume.core.Figures;
import masume.core.Refusal;
import masume.core.Results;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.mines.BoardFiles;
import masume.mines.Round;
import masume.server.admin.BoardFile;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;

/** Every stored or shared format: what a release wrote still opens, and damage gets a refusal and nothing worse. */
class FormatsTest {
    private final Rng random = new Rng(1);

    @Test
    void recordedBlocksGamesGiveTheirResults() {
        assertThat(Fixtures.table("blocks-1.tsv")).hasSize(7).allSatisfy(row -> {
            Game game = Replay.decode(row[4]).toEnd().game();
            assertThat(List.of(
                            TextInput.keyword(game.setup().mode()),
                            "" + game.tally().score(),
                            "" + game.tally().lines(),
                            Figures.clock(game.millis(), 3)))
                    .isEqualTo(List.of(row).subList(0, 4));
        });
    }

    @Test
    void recordedMinesRoundsGiveTheirResults() {
        assertThat(Fixtures.table("mines-1.tsv")).hasSize(4).allSatisfy(row -> {
            Round round = Round.decode(row[3]);
            assertThat(List.of(
                            TextInput.keyword(round.game().state()),
                            "" + round.game().field().solvedThreeBv(),
                            "" + round.game().clicks()))
                    .isEqualTo(List.of(row).subList(0, 3));
        });
    }

    @Test
    void aBackupOpensWithEverythingInIt() {
        Backup backup = Backup.decode(Fixtures.text("backup-1.txt"));
        assertThat(backup.stored()).containsEntry("setting.mines.skin", "1:paper");
        assertThat(Results.decode(backup.stored().get("blocks.results")).in("ultra"))
                .hasSize(1);
        assertThat(Board.decode(backup.worlds().get("default/board")).rules().blockSize())
                .isEqualTo(32);
        assertThat(Block.decode(backup.worlds().get("default/block 0 0"), 32).get(0))
                .isEqualTo('0');
    }

    @Test
    void aBoardFileOpensHoweverItWasSaved() {
        String text = Fixtures.text("board-1.txt");
        assertThat(BoardFile.read("\ufeff" + text.toLowerCase(Locale.ROOT).replace("\n", " \r\n\r\n"))
                        .sheets())
                .containsKeys("block -1 -1", "chart 0 0")
                .isEqualTo(BoardFile.read(text).sheets());
        assertRefused("admin.error.cut-off", () -> BoardFile.read(text.replace("\nend", "")));
        assertRefused("admin.error.cell", () -> BoardFile.read(text.replace("block 0 0\n0", "block 0 0\n1")), 0, 0);
    }

    /** Anything but a refusal escapes, and fails the test. */
    private void fuzz(int tries, Supplier<String> damaged, Consumer<String> parser) {
        int refused = 0;
        for (int i = 0; i < tries; i++) {
            try {
                parser.accept(damaged.get());
            } catch (Refusal refusal) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private void fuzzSealed(String sealed, int tries, Consumer<String> parser) {
        fuzz(tries, () -> Mutations.of(sealed, random), parser);
        fuzz(tries, () -> Mutations.resealed(sealed, random), parser);
    }

    @Test
    void damagedLinksAndSavesAreRefused() {
        Fixtures.table("blocks-1.tsv")
                .forEach(row -> fuzzSealed(row[4], 100, text -> Replay.decode(text).new Playback().at(20_000)));
        Fixtures.table("mines-1.tsv").forEach(row -> fuzzSealed(row[3], 500, Round::decode));
        Backup backup = Backup.decode(Fixtures.text("backup-1.txt"));
        fuzzSealed(Fixtures.text("backup-1.txt"), 300, Backup::decode);
        fuzzSealed(backup.worlds().get("default/board"), 2000, Board::decode);
        fuzzSealed(backup.worlds().get("default/block 0 0"), 500, text -> Block.decode(text, 32));
        fuzz(2000, () -> Mutations.of(backup.stored().get("blocks.results"), random), Results::decode);
    }

    @Test
    void damagedBoardsAreRefused() {
        String grid = "Title\n*..*\n....\n.*..\n";
        byte[] mbf = BoardFiles.toMbf(BoardFiles.readText(grid));
        fuzz(3000, () -> Mutations.of(grid, random), text -> BoardFiles.read(text.getBytes(UTF_8)));
        fuzz(3000, () -> "", unused -> BoardFiles.read(Mutations.of(mbf, random)));
        String board = Fixtures.text("board-1.txt");
        fuzz(500, () -> Mutations.of(board, random), BoardFile::read);
        fuzz(1000, () -> Mutations.of(board.substring(0, 70), random) + board.substring(70), BoardFile::read);
    }

    @Test
    void releasedMessagesKeepTheirMeaningAndDamagedOnesAreRefused() {
        for (String line : Fixtures.text("messages-1.txt").lines().toList()) {
            String message = line.substring(2);
            if (line.startsWith(">")) {
                assertThat(Request.decode(message).encode()).isEqualTo(message);
                fuzz(2000, () -> Mutations.of(message, random), Request::decode);
            } else {
                assertThat(Reply.decode(message).encode()).isEqualTo(message);
            }
        }
        var mirror = new Mirror(request -> {});
        mirror.look(0, 0, 0, 0);
        for (String reply : List.of(
                "update\t0\t0\t1023:1 5:C",
                "block\t0\t0\t" + ("A".repeat(32) + " ").repeat(32).strip())) {
            fuzz(3000, () -> Mutations.of(reply, random), text -> mirror.apply(Reply.decode(text)));
        }
    }
}
