/** Where a piece can get to on a field, found quickly. The bot, the solver and the review all search with it. */
@NullMarked
package masume.blocks.reach;

import org.jspecify.annotations.NullMarked;
