package masume.page.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import masume.core.Results;
import masume.page.message.Message;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static Trend of(IntStream figures) {
        List<Results.Result> results = figures.mapToObj(figure -> new Results.Result("any", figure, figure))
                .toList();
        return Trend.of(Message.of("mines.trend"), results, result -> result.figure(0), figure -> figure + " s");
    }

    @Test
    void oneGameIsNoTrendAndEqualOnesLieInTheMiddle() {
        assertThat(of(IntStream.of(7))).isNull();
        assertThat(of(IntStream.of(7, 7)).heights()).containsExactly(50, 50);
    }

    @Test
    void aFewGamesAreAPointEach() {
        Trend trend = of(IntStream.of(90, 50, 60, 10));
        assertThat(trend.heights()).containsExactly(100, 50, 62, 0);
        assertThat(List.of(trend.lowest(), trend.highest())).containsExactly("10 s", "90 s");
    }

    @Test
    void manyAreShownFromTheFirstOnAndOneOddGameMovesNothing() {
        Trend trend = of(IntStream.range(0, 396).map(game -> game == 205 ? 1_000_000 : 1000 - game));
        assertThat(trend.heights()).hasSize(36).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(List.of(trend.lowest(), trend.highest())).containsExactly("610 s", "995 s");
    }
}
