/** Makes boards that need no guess, and exercises that need one idea. */
@NullMarked
package masume.mines.solver.generate;

import org.jspecify.annotations.NullMarked;
