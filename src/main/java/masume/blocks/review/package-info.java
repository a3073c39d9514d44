/** Goes through a game that has been played, and finds what went wrong in it. */
@NullMarked
package masume.blocks.review;

import org.jspecify.annotations.NullMarked;
