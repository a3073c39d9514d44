package masume.server.admin;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import masume.endless.TileSheet;
import org.junit.jupiter.api.Test;

class BoardImportTest {
    /** The head, each block, and the end. More blocks than one portion holds. */
    private static List<String> parts() throws IOException {
        return new ArrayList<>(List.of(OpenedLand.text(12).split("(?=block|end)")));
    }

    @Test
    void theOrderOfTheBlocksChangesNothing() throws IOException {
        List<String> parts = parts();
        Map<String, String> inOrder = ImportedBoard.of(String.join("", parts)).sheets();
        assertThat(inOrder).hasSize(144 + 4 + 1);
        assertThat(TileSheet.decode(inOrder.get("chart 0 0")).bytes()).containsOnly(-1);
        for (int seed = 0; seed < 3; seed++) {
            Collections.shuffle(parts.subList(1, parts.size() - 1), new Random(seed));
            assertThat(ImportedBoard.of(String.join("", parts)).sheets()).isEqualTo(inOrder);
        }
    }

    @Test
    void aBlockThatComesTwiceOrIsMissingIsFoundAcrossPortions() throws IOException {
        List<String> twice = parts();
        twice.add(145, twice.get(1));
        assertRefused("admin.error.line", () -> ImportedBoard.of(String.join("", twice)), 3L + 144 * 33 + 1);

        List<String> lacking = parts();
        lacking.remove(144);
        assertRefused("admin.error.cell", () -> ImportedBoard.of(String.join("", lacking)));
    }

    @Test
    void aFileWithoutLineEndsIsRefusedBeforeItIsInMemory() {
        var endless = new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, 'x');
                return length;
            }

            @Override
            public void close() {}
        };
        assertRefused("admin.error.long-line", () -> new BoardFile(endless), 1000);
    }
}
