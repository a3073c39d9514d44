/** The views of the learning page, around the same table as the game has. */
@NullMarked
package masume.mines.web.learn;

import org.jspecify.annotations.NullMarked;
