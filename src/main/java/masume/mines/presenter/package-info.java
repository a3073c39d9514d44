/** What the Minesweeper page does. */
@NullMarked
package masume.mines.presenter;

import org.jspecify.annotations.NullMarked;
