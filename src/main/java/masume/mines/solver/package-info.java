/** Reasons from what a player can see. An {@link masume.mines.solver.Analysis} says what is certain; the packages below go on from there. */
@NullMarked
package masume.mines.solver;

import org.jspecify.annotations.NullMarked;
