package masume.blocks.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** A game's moves with their marks, and the few that have cost most. A sprint is judged by its pace, and any other by its placements. */
public final class GameReview implements Work {
    public static final int MOST_COSTLY = 3;

    /** One mistake often makes the next few moves look bad too. */
    private static final int LEAST_DISTANCE = 3;

    private final Stages stages = new Stages();
    private final List<MoveMarks> marks = new ArrayList<>();
    private final List<CostlyMove> costliest = new ArrayList<>();
    private final MoveLog log;
    private @Nullable PlacementJudge judge;

    public GameReview(MoveLog log) {
        this.log = log;
        stages.next(log, () -> stages.next(this::markNext, this::judge));
    }

    private boolean markNext() {
        return marks.size() < log.moves().size() && marks.add(MoveMarks.of(log, marks.size()));
    }

    private void judge() {
        if (log.isAboutPace()) {
            keepCostliest(PaceJudge.costlyIn(log.moves()), 1);
        } else {
            var placements = new PlacementJudge(log);
            judge = placements;
            stages.next(placements, () -> keepCostliest(placements.costliest(), LEAST_DISTANCE));
        }
    }

    private void keepCostliest(List<CostlyMove> all, int distance) {
        all.sort(Comparator.comparingInt(costly -> -costly.cost()));
        for (CostlyMove costly : all) {
            boolean apart = costliest.size() < MOST_COSTLY;
            for (CostlyMove kept : costliest) {
                apart &= Math.abs(kept.index() - costly.index()) >= distance;
            }
            if (apart) {
                costliest.add(costly);
            }
        }
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    @Override
    public int percent() {
        return judge == null ? log.percent() / 5 : 20 + judge.percent() * 3 / 5;
    }

    public MoveLog log() {
        return log;
    }

    /** One for each move. */
    public List<MoveMarks> marks() {
        return marks;
    }

    /** The costliest first. */
    public List<CostlyMove> costliest() {
        return costliest;
    }
}
