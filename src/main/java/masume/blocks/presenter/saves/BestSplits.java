package masume.blocks.presenter.saves;

import java.util.List;
import masume.blocks.play.Run;
import org.jspecify.annotations.Nullable;

/**
 * The best race for lines, to hold another against.
 *
 * @param lineTimes when it cleared each line
 */
public record BestSplits(List<Integer> lineTimes) {
    /** In milliseconds, at the run's latest line. Null before its first. */
    @Nullable
    public Integer behind(Run run) {
        int line = run.lineTimes().size() - 1;
        return line < 0 ? null : run.lineTimes().get(line) - lineTimes.get(line);
    }
}
