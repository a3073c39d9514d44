/** A match between two pages: their messages, and how they stay in step. It has no words for people. */
@NullMarked
package masume.blocks.presenter.versus.friend;

import org.jspecify.annotations.NullMarked;
