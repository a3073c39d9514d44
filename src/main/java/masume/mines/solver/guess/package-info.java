/** Picks the best cell to open when none is certain. */
@NullMarked
package masume.mines.solver.guess;

import org.jspecify.annotations.NullMarked;
