/** Puzzles: a position with a question, its text, and what the solver accepts as the answer. */
@NullMarked
package masume.mines.puzzle;

import org.jspecify.annotations.NullMarked;
