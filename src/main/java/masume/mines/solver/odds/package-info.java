/** Counts the layouts that fit some numbers, and so gives each cell its exact chance of a mine. */
@NullMarked
package masume.mines.solver.odds;

import org.jspecify.annotations.NullMarked;
