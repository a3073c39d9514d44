package masume.blocks.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Field;
import masume.blocks.bot.Search;
import masume.blocks.bot.Sight;
import masume.blocks.bot.Style;
import masume.blocks.reach.Placement;
import masume.core.Stages;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/**
 * Finds the placements that were far worse than the best that could be seen at the time. It asks the bot's search what each was worth:
 * briefly for every move, and then at length for the worst.
 */
final class PlacementJudge implements Work {
    /** In hundredths of a row of attack. A lesser difference is as likely to be the search's own error. */
    private static final int LEAST_COST = 200;

    private static final int LEAST_BRIEF_COST = 150;
    private static final int MOST_COST = 2000;
    private static final int HALVING_ROWS = 4;
    private static final int MOST_SUSPECTS = 60;

    private record Look(int depth, int width) {}

    private static final Look BRIEF = new Look(2, 6);
    private static final Look LONG = new Look(6, 24);

    private record Verdict(int index, @Nullable Placement best, int cost) {}

    private final Stages stages = new Stages();
    private final List<Verdict> suspects = new ArrayList<>();
    private final List<CostlyMove> costliest = new ArrayList<>();
    private final MoveLog log;
    private final Style style;
    private int glanced;

    PlacementJudge(MoveLog log) {
        this.log = log;
        style = log.mode().isRace() ? Style.DIGGING : Style.ATTACK;
        glanceAtNext();
    }

    private void glanceAtNext() {
        if (glanced == log.moves().size()) {
            suspects.sort(Comparator.comparingInt(suspect -> -suspect.cost()));
            examine(0);
            return;
        }
        judge(glanced++, BRIEF, verdict -> {
            if (verdict.cost() >= LEAST_BRIEF_COST) {
                suspects.add(verdict);
            }
            glanceAtNext();
        });
    }

    /** A fault that only one of the two looks can see is small, or too deep to be learnt from. */
    private void examine(int number) {
        if (number < Math.min(MOST_SUSPECTS, suspects.size())) {
            judge(suspects.get(number).index(), LONG, verdict -> {
                Placement best = verdict.best();
                Drawback drawback = best == null || verdict.cost() < LEAST_COST
                        ? null
                        : Drawback.of(log, verdict.index(), best, style);
                if (drawback != null) {
                    costliest.add(new CostlyMove(
                            verdict.index(),
                            drawback,
                            best,
                            Math.min(verdict.cost(), suspects.get(number).cost())));
                }
                examine(number + 1);
            });
        }
    }

    private void judge(int index, Look look, Consumer<Verdict> done) {
        PlayedMove move = log.moves().get(index);
        Sight sight = move.sight();
        var best = new Search(sight, style, look.depth(), look.width());
        Search played = new Search(sight, style, look.depth(), look.width()).after(move.placement());
        stages.next(
                best,
                () -> stages.next(
                        played,
                        () -> done.accept(
                                new Verdict(index, best.move(0), costOf(move, best.value() - played.value())))));
    }

    /** Near the top every slip looks huge, and would crowd out those that brought the stack there. */
    private static int costOf(PlayedMove move, int difference) {
        int overHalf = Math.max(0, move.start().field().height() - Field.VISIBLE_ROWS / 2);
        return Math.min(MOST_COST, difference) * HALVING_ROWS / (HALVING_ROWS + overHalf);
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    @Override
    public int percent() {
        return 100 * glanced / (log.moves().size() + 1);
    }

    List<CostlyMove> costliest() {
        return costliest;
    }
}
