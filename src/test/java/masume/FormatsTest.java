package masume;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import masume.blocks.Game;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.core.Backup;
import masume.core.Backups;
import masume.core.Figures;
import masume.core.Results;
import masume.core.TextInput;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.mines.Round;
import masume.server.admin.ImportedBoard;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;

/** Every stored or shared format: what a release wrote still opens. {@link DamagedDataTest} has what must not. */
class FormatsTest {
    /** Only an older server says these: see docs/changelog.md. */
    private static final String RETIRED_REPLIES = "< ranking.*|< welcome(\t\\S+){9}(\t2)?";

    @Test
    void recordedBlocksGamesGiveTheirResults() {
        assertThat(Fixtures.table("blocks-1.tsv")).hasSize(7).allSatisfy(row -> {
            Game game = Players.endOf(Replay.decode(row[4])).game();
            assertThat(TextInput.keyword(game.setup().mode())).isEqualTo(row[0]);
            assertThat(game.tally().score()).as("score").hasToString(row[1]);
            assertThat(game.tally().lines()).as("lines").hasToString(row[2]);
            assertThat(Figures.clock(game.millis(), 3)).isEqualTo(row[3]);
        });
    }

    @Test
    void recordedMinesRoundsGiveTheirResults() {
        assertThat(Fixtures.table("mines-1.tsv")).hasSize(4).allSatisfy(row -> {
            Round round = Round.decode(row[3]);
            assertThat(TextInput.keyword(round.game().state())).isEqualTo(row[0]);
            assertThat(round.game().field().solvedThreeBv()).as("solvedThreeBv").hasToString(row[1]);
            assertThat(round.game().clicks()).as("clicks").hasToString(row[2]);
        });
    }

    @Test
    void aBackupOpensWithEverythingInIt() {
        Backup backup = Backups.decode(Fixtures.text("backup-1.txt"));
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
        assertThat(ImportedBoard.of("\ufeff" + text.toLowerCase(Locale.ROOT).replace("\n", " \r\n\r\n"))
                        .sheets())
                .containsKeys("block -1 -1", "chart 0 0")
                .isEqualTo(ImportedBoard.of(text).sheets());
        assertRefused("admin.error.cut-off", () -> ImportedBoard.of(text.replace("\nend", "")));
        assertRefused("admin.error.cell", () -> ImportedBoard.of(text.replace("block 0 0\n0", "block 0 0\n1")), 0, 0);
    }

    @Test
    void releasedMessagesKeepTheirMeaning() {
        for (String line : (Fixtures.text("messages-1.txt") + "\n" + Fixtures.text("messages-2.txt") + "\n"
                        + Fixtures.text("messages-3.txt"))
                .lines()
                .filter(it -> !it.isEmpty() && !it.matches(RETIRED_REPLIES))
                .toList()) {
            String message = line.substring(2);
            String again = line.startsWith(">")
                    ? Request.decode(message).encode()
                    : Reply.decode(message).encode();
            assertThat(again).isEqualTo(message);
        }
    }
}
