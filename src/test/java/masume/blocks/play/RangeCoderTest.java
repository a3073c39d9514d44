package masume.blocks.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import masume.core.ByteReader;
import org.junit.jupiter.api.Test;

/** The figures of the example in {@link RangeCoder}'s comment. */
class RangeCoderTest {

    private final RangeCoder writer = RangeCoder.writing();

    private RangeCoder reader() {
        return RangeCoder.reading(new ByteReader(writer.finished()));
    }

    @Test
    void oneThenZeroIsWrittenAsTheLowEndOfItsRange() {
        writer.plain(0b10, 2);

        assertThat(writer.finished()).asHexString().isEqualTo("3FFFF801");
        assertThat(reader().plain(0, 2)).isEqualTo(0b10);
    }

    @Test
    void theFirstCutIsTheLastNumberThatReadsAsOne() {
        var at = new ByteReader(new byte[] {0x7f, (byte) 0xff, (byte) 0xf8, 0x00});
        assertThat(RangeCoder.reading(at).plain(0, 1)).as("at the cut").isOne();
        var above = new ByteReader(new byte[] {0x7f, (byte) 0xff, (byte) 0xf8, 0x01});
        assertThat(RangeCoder.reading(above).plain(0, 1)).as("above the cut").isZero();
    }

    @Test
    void aChanceMovesASixteenthOfTheWay() {
        int[] odds = new int[2];
        writer.symbol(1, 1, odds);
        assertThat(2048 + odds[1]).isEqualTo(2176);
    }

    @Test
    void aThousandExpectedBitsTakeAFewBytes() {
        int[] writersOdds = new int[2];
        IntStream.range(0, 1000).forEach(i -> writer.symbol(1, 1, writersOdds));

        assertThat(writer.finished()).hasSize(6);
        RangeCoder reader = reader();
        int[] readersOdds = new int[2];
        assertThat(IntStream.range(0, 1000).map(i -> reader.symbol(0, 1, readersOdds)))
                .containsOnly(1);
    }
}
