/** The opponent in versus: it searches for the best placements, and keys them in at its level's pace. */
@NullMarked
package masume.blocks.bot;

import org.jspecify.annotations.NullMarked;
