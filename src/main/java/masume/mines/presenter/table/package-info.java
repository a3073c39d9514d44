/** What both Minesweeper pages show on and around a table of cells. */
@NullMarked
package masume.mines.presenter.table;

import org.jspecify.annotations.NullMarked;
