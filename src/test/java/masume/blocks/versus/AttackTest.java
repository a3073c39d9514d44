package masume.blocks.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.stream.IntStream;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Spin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttackTest {
    @ParameterizedTest
    @CsvSource({
        "0, NONE, 0",
        "1, NONE, 0",
        "2, NONE, 1",
        "3, NONE, 2",
        "4, NONE, 4",
        "0, FULL, 0",
        "1, FULL, 2",
        "2, FULL, 4",
        "3, FULL, 6",
        "1, MINI, 0",
        "2, MINI, 1"
    })
    void aClearSendsItsRows(int rows, Spin spin, int sent) {
        assertThat(Attack.of(rows, spin, false, false, Math.min(1, rows))).isEqualTo(sent);
    }

    @Test
    void aComboAddsMoreAndMore() {
        assertThat(IntStream.rangeClosed(1, 15).map(combo -> Attack.of(1, Spin.NONE, false, false, combo)))
                .containsExactly(0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5);
    }

    @Test
    void inAGameBackToBackAddsOneAndAPerfectClearTakesThePlaceOfItsRows() {
        var sent = new ArrayList<Integer>();
        var game = new Game(new Setup(Mode.VERSUS, 1, 1), event -> {
            if (event instanceof GameEvent.Scored scored) {
                sent.add(Attack.of(scored));
            }
        });
        for (int rows : new int[] {4, 4, 2}) {
            Games.clear(game, rows);
        }
        assertThat(sent)
                .as("a perfect quad, another, and a double as the combo's third")
                .containsExactly(10, 11, 2);
    }

    @Test
    void gravityRisesEveryHalfMinute() {
        assertThat(IntStream.of(0, 29_999, 30_000, 540_000).map(millis -> Games.levelOf(Mode.VERSUS, millis)))
                .containsExactly(1, 1, 2, 19);
    }
}
