/** Saved games in their slots, the way back to one, and the log of results. */
@NullMarked
package masume.page.saves;

import org.jspecify.annotations.NullMarked;
