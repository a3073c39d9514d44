package masume.core;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(strings = {"A", "AA==", "AA A", "AA+/", "AAマス", "AA\u0141A"})
    void whatIsNoBase64IsRefused(String text) {
        assertRefused("data.damaged", () -> ByteReader.ofBase64(text));
    }

    @Test
    void numbersOfAnySizeAndSignComeBack() {
        for (int i = 0; i < 2000; i++) {
            int value = random.nextInt() >> random.nextInt(32);
            var in = new ByteReader(new ByteWriter().number(value).signed(value).toBytes());
            assertThat(in.number()).as("number").isEqualTo(value);
            assertThat(in.signed()).as("signed").isEqualTo(value);
            assertThat(in.remaining()).as("remaining").isZero();
        }
    }

    @Test
    void anEnvelopeTellsWhatIsWrong() {
        var envelope = new Envelope("x", 1);
        String wrapped = envelope.wrap(new ByteWriter().text("マス目"));
        assertThat(envelope.open(wrapped + "\r\n", ByteReader::text)).isEqualTo("マス目");
        assertRefused("data.foreign", () -> envelope.open("y" + wrapped.substring(1), ByteReader::text));
        assertRefused("data.newer", () -> envelope.open("x2" + wrapped.substring(2), ByteReader::text));
        for (int length = 1; length < wrapped.length(); length++) {
            String cut = wrapped.substring(0, length);
            assertRefused("data.damaged", () -> envelope.open(cut, ByteReader::text));
        }
    }

    @Test
    void eachVersionIsReadByItsOwnReader() {
        var second = new Envelope("x", 2);
        String old = new Envelope("x", 1).wrap(new ByteWriter().number(7));
        String current = second.wrap(new ByteWriter().text("seven"));

        assertThat(second.open(old, in -> "#" + in.number(), ByteReader::text)).isEqualTo("#7");
        assertThat(second.open(current, in -> "#" + in.number(), ByteReader::text))
                .isEqualTo("seven");
    }

    @Test
    void daysAgreeWithJavaTime() {
        for (int day = 0; day < 60_000; day += 7) {
            assertThat(new Day(day).date())
                    .isEqualTo(java.time.LocalDate.ofEpochDay(day).toString());
        }
    }

    @Test
    void figuresAreWrittenAsPeopleReadThem() {
        assertThat(Figures.decimal(5, 2)).isEqualTo("0.05");
        assertThat(Figures.clock(83_456, 2)).isEqualTo("1:23.45");
        assertThat(Figures.ratio(127, 49.25)).isEqualTo("2.58");
        assertThat(Figures.percent(127, 151)).isEqualTo("84%");
        assertThat(Figures.ratio(1, 0)).isEqualTo("0.00");
        assertThat(Phrase.fill("{0} {0:mine:mines}, {1} {1:cell:cells}: {2}", 1, 2, "{0}"))
                .isEqualTo("1 mine, 2 cells: {0}");
    }

    @Test
    void theGeneratorIsEvenAndShufflesFairly() {
        var rng = new Rng(7);
        var counts = new HashMap<String, Integer>();
        for (int i = 0; i < 60_000; i++) {
            int[] values = {0, 1, 2};
            rng.shuffle(values);
            counts.merge(Arrays.toString(values), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    @Test
    void mergedResultsHoldEachGameOnceInOrder() {
        Results here = Results.decode("1\nsprint,10,5\nsprint,30,7");
        here.merge(Results.decode("1\nsprint,20,6\nsprint,30,7\ndig,5,1"));
        assertThat(here.encode()).isEqualTo("1\ndig,5,1\nsprint,10,5\nsprint,20,6\nsprint,30,7");
        assertRefused("data.newer", () -> Results.decode("2\nanything"));
    }

    @Test
    void aBackupOfAnyLengthIsAnEnvelopeLikeAnyOther() {
        for (int length : new int[] {0, 1, 2, 49_138, 49_139, 49_140, 49_141, 49_142, 49_143, 200_000}) {
            var backup = new Backup(Map.of("あ", "x".repeat(length)), Map.of("k", "v"));
            var content = new ByteWriter()
                    .number(1)
                    .text("あ")
                    .text("x".repeat(length))
                    .number(1)
                    .text("k")
                    .text("v");
            assertThat(Backups.encode(backup)).isEqualTo(new Envelope("masume-backup-", 1).wrap(content) + "\n");
            assertThat(Backups.decode(Backups.encode(backup))).isEqualTo(backup);
        }
    }
}
