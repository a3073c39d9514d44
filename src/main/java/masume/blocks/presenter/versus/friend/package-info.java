/** What two friends' pages say to each other, so that both have the same match. */
@NullMarked
package masume.blocks.presenter.versus.friend;

import org.jspecify.annotations.NullMarked;
