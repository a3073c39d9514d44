package masume.blocks.solver;

import masume.blocks.drill.Drill;
import masume.core.Work;

/** Makes the tries of a drill that is never quite the same. Each time that the work is done, it has dealt one more. */
public interface Dealer extends Work {
    /** With one queue at most. If it has one and a goal, and the verdict is that it is solved, it has a solution too. */
    Drill dealt();

    /** Whether there was a try to deal that can be solved. */
    default Solver.Verdict verdict() {
        return Solver.Verdict.SOLVED;
    }
}
