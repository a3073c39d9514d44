/** What brings a player back: the puzzle of each day, and their own mistakes. */
@NullMarked
package masume.page.daily;

import org.jspecify.annotations.NullMarked;
