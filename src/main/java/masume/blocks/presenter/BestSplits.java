package masume.blocks.presenter;

import java.util.List;
import masume.blocks.play.Run;
import org.jspecify.annotations.Nullable;

/**
 * The best race for lines, to hold another against.
 *
 * @param lineTimes when it cleared each line
 */
record BestSplits(List<Integer> lineTimes) {
    /** In milliseconds, at the run's latest line. Null before its first. */
    @Nullable
    Integer behind(Run run) {
        int line = run.lineTimes().size() - 1;
        return line < 0 ? null : run.lineTimes().get(line) - lineTimes.get(line);
    }
}
