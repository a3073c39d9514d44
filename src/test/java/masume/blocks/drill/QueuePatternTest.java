package masume.blocks.drill;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import masume.core.Refusal;
import masume.core.SourceLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueuePatternTest {
    private static QueuePattern read(String text) {
        return QueueText.read(new SourceLine(3, "queue:" + text));
    }

    private static List<String> queuesOf(QueuePattern pattern) {
        return IntStream.range(0, pattern.count())
                .mapToObj(number -> DrillWriter.letters(pattern.queue(number)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T,I,O      | 1
            [SZLJ]     | 4
            [^TI]      | 5
            *          | 7
            [SZLJ]p2   | 12
            *p4        | 840
            [SZLJ]!    | 24
            *!         | 5040
            T,*p4      | 840
            [SZ][SZ]   | 4
            ｔ、＊Ｐ４   | 840
            [s, z] p 2 | 2
            """)
    void aPatternHasSoManyDifferentQueues(String text, int count) {
        assertThat(Set.copyOf(queuesOf(read(text)))).hasSize(count);
        assertThat(read(read(text).text())).isEqualTo(read(text));
    }

    @Test
    void queuesThatBeginAlikeLieTogether() {
        QueuePattern pattern = read("[IO],[TSZ]p2");

        assertThat(queuesOf(pattern)).startsWith("ITS", "ITZ", "IST", "ISZ", "IZT", "IZS", "OTS");
        assertThat(List.of(pattern.sharing(1), pattern.sharing(2), pattern.sharing(9)))
                .containsExactly(6, 2, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [SZ        | drill.bad.set
            []         | drill.bad.set
            [SS]       | drill.bad.set
            [^IOTSZJL] | drill.bad.set
            [SQ]       | drill.bad.piece
            p2         | drill.bad.piece
            *p8        | drill.bad.draw
            *p0        | drill.bad.draw
            *p         | drill.bad.draw
            *p99999999999 | drill.bad.draw
            *!,*p3     | drill.bad.many-queues
            *!*!*!*!*! | drill.bad.many-queues
            """)
    void aMistakeIsNamed(String text, String key) {
        assertRefused(key, () -> read(text));
    }

    @Test
    void anyTextIsReadWholeOrRefused() {
        var random = new Random(1);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            var text = new StringBuilder();
            random.ints(1 + random.nextInt(6), 0, 12).forEach(index -> text.append("[]^*!p27,TSI".charAt(index)));
            try {
                QueuePattern pattern = read(text.toString());
                assertThat(pattern.queue(pattern.count() - 1)).hasSameSizeAs(pattern.draws());
                read++;
            } catch (Refusal refusal) {
                assertThat(refusal.key()).startsWith("drill.bad.");
            }
        }
        assertThat(read).isGreaterThan(100);
    }

    @Test
    void theTermsSurviveAFumenAndTheMirror() {
        String text = "goal: pc\nqueue: [SL]p2,*\nhold: J\nmirror: yes\nheight: 4\nXX......XX";

        assertThat(DrillWriter.write(Fumen.readEither(Fumen.write(DrillText.read(text)))))
                .isEqualTo(text);
        assertThat(MirrorImage.of(DrillText.read(text)).queues().text()).isEqualTo("[ZJ]p2,*");
    }

    @Test
    void emptyRowsOnTopBecomeTheHeightOfPages() {
        Drill drill = DrillText.read("goal: pc\n..........\nXXXXXX....");

        assertThat(Fumen.readEither(Fumen.write(drill)).terms().height()).isEqualTo(2);
        assertThat(DrillWriter.write(new PageEdits(drill).addAfter(0))).contains("height: 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mirror: left side", "Height: low stack", "Mirror image"})
    void aTitleMayBeginLikeATerm(String title) {
        assertThat(DrillText.read(title + "\nXXXXXX....").title()).isEqualTo(title);
    }
}
