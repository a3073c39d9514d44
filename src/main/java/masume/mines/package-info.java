/** Minesweeper's rules: a field inside a ring of sentinels, a game of four states, and their formats. */
@NullMarked
package masume.mines;

import org.jspecify.annotations.NullMarked;
