package masume.blocks.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.Spin;
import masume.blocks.play.Players;
import masume.blocks.play.Run;
import masume.blocks.versus.BotSetting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotPlayerTest {
    private final List<GameEvent.Scored> scored = new ArrayList<>();

    private Run alone(int seed) {
        var run = new Run(new Setup(Mode.VERSUS, seed, 1));
        run.listen(event -> scored.addAll(event instanceof GameEvent.Scored lock ? List.of(lock) : List.of()));
        return run;
    }

    @ParameterizedTest
    @CsvSource({"1, 30", "2, 50", "3, 75", "4, 120", "5, 180"})
    void eachLevelPlacesItsPiecesInAMinute(int level, int pieces) {
        new BotPlayer(alone(level), new BotSetting(level), 1, () -> 0).playUntil(60_000);
        assertThat(scored).hasSize(pieces);
    }

    @Test
    void atFullStrengthItHoldsSpinsAndGoesBackToBack() {
        Run run = alone(1);
        new BotPlayer(run, Skill.FULL.level(), 1, () -> 0).playUntil(60_000);
        assertThat(run.game().held()).isNotNull();
        assertThat(scored)
                .filteredOn(it -> it.lock().spin() == Spin.FULL
                        && it.lock().rows() == 2
                        && it.tally().chain() > 1)
                .hasSizeGreaterThan(4);
        assertThat(Players.endOf(run.replay()).game().tally())
                .as("by its recorded keys alone")
                .isEqualTo(run.game().tally());
    }

    @Test
    void itDigsOutOfFourteenRowsOfGarbage() {
        Run run = alone(2);
        IntStream.range(0, 14).forEach(row -> run.game().raiseGarbage(row / 2 * 7 % 10));
        new BotPlayer(run, Skill.FULL.level(), 1, () -> 0).playUntil(30_000);
        assertThat(run.game().isOver()).isFalse();
        assertThat(run.game().rowsToGo()).as("rows of garbage left").isLessThan(3);
    }

    @Test
    void howTimeIsCutIntoFramesChangesNothing() {
        Run whole = alone(3);
        Run cut = alone(3);
        new BotPlayer(whole, Skill.REGULAR.level(), 1, () -> 0).playUntil(60_000);
        var bot = new BotPlayer(cut, Skill.REGULAR.level(), 1, () -> 0);
        var random = new Random(1);
        while (cut.game().millis() < 60_000) {
            bot.playUntil(Math.min(60_000, cut.game().millis() + random.nextInt(200)));
        }
        assertThat(cut.replay().encode()).isEqualTo(whole.replay().encode());
    }

    @Test
    void itPlaysOnWhenPiecesFallAtOnce() {
        Run run = alone(4);
        new BotPlayer(run, Skill.REGULAR.level(), 1, () -> 0).playUntil(660_000);
        assertThat(run.game().isOver()).isFalse();
    }

    @Test
    void theFirstLevelTopsOutByItself() {
        Run run = alone(5);
        new BotPlayer(run, Skill.BEGINNER.level(), 1, () -> 0).playUntil(600_000);
        assertThat(run.game().millis()).isBetween(60_000, 599_999);
    }
}
