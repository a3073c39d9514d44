/** The views of the page of drills, around the same field as the game has. */
@NullMarked
package masume.blocks.web.drill;

import org.jspecify.annotations.NullMarked;
