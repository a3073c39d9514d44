/** Minesweeper without edges: the world in blocks, and the referee that plays it by messages. */
@NullMarked
package masume.endless;

import org.jspecify.annotations.NullMarked;
