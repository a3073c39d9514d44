/** The views of the page of puzzles, around the same table as the game has. */
@NullMarked
package masume.mines.web.learn;

import org.jspecify.annotations.NullMarked;
