package masume.blocks.versus;

import static masume.blocks.versus.Side.FIRST;
import static masume.blocks.versus.Side.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExchangeTest {
    private final Exchange exchange = new Exchange();

    private List<Integer> attack(Side side, int millis, int rows, int hole) {
        return exchange.add(side, new Exchange.Lock(millis, true, rows, hole));
    }

    private List<Integer> lock(Side side, int millis) {
        return exchange.add(side, new Exchange.Lock(millis, false, 0, 0));
    }

    @Test
    void rowsWaitHalfASecond() {
        attack(FIRST, 1000, 2, 7);
        assertThat(lock(SECOND, 1499)).isEmpty();
        assertThat(exchange.meter(SECOND, 1499)).isEqualTo(new Meter(2, 0));
        assertThat(exchange.meter(SECOND, 1500)).isEqualTo(new Meter(2, 2));
        assertThat(lock(SECOND, 1500)).containsExactly(7, 7);
        assertThat(lock(SECOND, 1600)).isEmpty();
    }

    @Test
    void aClearKeepsThemWaitingEvenIfItSendsNothing() {
        attack(FIRST, 0, 4, 1);
        assertThat(attack(SECOND, 2000, 0, 0)).isEmpty();
        assertThat(exchange.meter(SECOND, 2000).waiting()).isEqualTo(4);
    }

    @Test
    void eightRiseAtMostAndEachAttackKeepsItsHole() {
        attack(FIRST, 0, 5, 1);
        attack(FIRST, 10, 5, 2);
        assertThat(lock(SECOND, 600)).containsExactly(1, 1, 1, 1, 1, 2, 2, 2);
        assertThat(lock(SECOND, 700)).containsExactly(2, 2);
    }

    @Test
    void anAttackFirstCancelsTheOldestRows() {
        attack(FIRST, 0, 2, 1);
        attack(FIRST, 10, 2, 2);
        attack(SECOND, 20, 3, 5);
        assertThat(exchange.meter(FIRST, 20).waiting()).isZero();
        assertThat(lock(SECOND, 600)).containsExactly(2);
    }

    @Test
    void whatIsLeftOfItIsSentAndAllOfItCounts() {
        attack(FIRST, 0, 1, 1);
        attack(SECOND, 20, 4, 5);
        assertThat(lock(FIRST, 600)).containsExactly(5, 5, 5);
        assertThat(exchange.effort(SECOND, 600)).isEqualTo(new Effort(4, 1, 600));
    }

    @Test
    void anAttackThatIsHeardOfLateIsStillCancelled() {
        attack(SECOND, 1200, 4, 5);
        attack(FIRST, 1000, 5, 1);
        assertThat(lock(SECOND, 1500)).containsExactly(1);
        assertThat(lock(FIRST, 1800)).isEmpty();
    }
}
