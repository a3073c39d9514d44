package masume.blocks.solver;

import masume.blocks.Game;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.MirrorImage;
import masume.blocks.drill.QueuePattern;
import masume.blocks.play.Run;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** Deals a drill's queues that can be solved, in a random order, and none again until all have come. */
public final class QueueDealer implements Dealer {
    /** Of all the searches for one try. */
    private static final int MOST_STEPS = 4 * Solver.THOROUGH;

    private final Drill drill;
    private final QueuePattern queues;
    private final int count;
    private final int stride;

    private Drill dealt;
    private @Nullable Solver solver;
    private Solver.Verdict verdict = Solver.Verdict.SOLVED;
    private int number;

    /** For the try in hand: the queues and the steps that it has taken, and whether any search was given up. */
    private int tried;

    private int steps;
    private boolean unsure;

    public QueueDealer(Drill drill, int seed) {
        this.drill = drill;

        dealt = drill;
        queues = drill.queues();
        count = queues.count() * (drill.terms().mirrors() ? 2 : 1);
        var rng = new Rng(seed);
        number = rng.below(count);
        // The count has no prime factor above seven, so a stride without any of those comes to every number.
        stride = 2 * 3 * 5 * 7 * (1 + rng.below(QueuePattern.MOST_QUEUES)) + 11 + 2 * rng.below(2);
    }

    @Override
    public boolean step() {
        if (solver == null) {
            return takeNext();
        }
        steps++;
        if (solver.step()) {
            return true;
        }
        Solver done = solver;
        solver = null;
        unsure |= done.verdict() == Solver.Verdict.GIVEN_UP;
        if (done.verdict() != Solver.Verdict.SOLVED) {
            return true;
        }
        dealt = dealt.solvedBy(done.solution());
        return endTry(Solver.Verdict.SOLVED);
    }

    private boolean takeNext() {
        if (tried++ == count || steps > MOST_STEPS) {
            return endTry(unsure || tried <= count ? Solver.Verdict.GIVEN_UP : Solver.Verdict.IMPOSSIBLE);
        }
        number = (number + stride) % count;
        dealt = drill.dealing(
                queues.queue(number % queues.count()), drill.start().held());
        dealt = number < queues.count() ? dealt : MirrorImage.of(dealt);
        // Endless bags have no queue to prove, and an author's own solution keeps its comments.
        if (!dealt.hasGoal()
                || queues.draws().isEmpty()
                || Attempt.ofSolution(dealt).outcome() == Attempt.Outcome.SOLVED) {
            return endTry(Solver.Verdict.SOLVED);
        }
        Game game = new Run(dealt.startAt(0), 0).game();
        solver = game.isOver()
                ? null
                : Solver.withoutHalfTurns(dealt, game, Math.max(Solver.HASTY, Solver.THOROUGH / count));
        return true;
    }

    private boolean endTry(Solver.Verdict how) {
        verdict = how;
        tried = 0;
        steps = 0;
        unsure = false;
        return false;
    }

    @Override
    public int percent() {
        return Math.min(100, Math.max(100 * tried / count, 100 * steps / MOST_STEPS));
    }

    @Override
    public Drill dealt() {
        return dealt;
    }

    @Override
    public Solver.Verdict verdict() {
        return verdict;
    }
}
