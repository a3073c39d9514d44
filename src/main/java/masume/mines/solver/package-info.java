/** Reasons from what a player can see: deductions, exact chances, hints and boards that need no guess. */
@NullMarked
package masume.mines.solver;

import org.jspecify.annotations.NullMarked;
