/** The view of the page that reviews a game of blocks. */
@NullMarked
package masume.blocks.web.coach;

import org.jspecify.annotations.NullMarked;
