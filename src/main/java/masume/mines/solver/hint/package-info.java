/** Explains a position to a player: the simplest next step, its proof, and what a lost game offered. */
@NullMarked
package masume.mines.solver.hint;

import org.jspecify.annotations.NullMarked;
