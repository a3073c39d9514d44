/** The Minesweeper page: a DOM table, the mouse, touch and keys on it, and the dialogs around it. */
@NullMarked
package masume.mines.web;

import org.jspecify.annotations.NullMarked;
