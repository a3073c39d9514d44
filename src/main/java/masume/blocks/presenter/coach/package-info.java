/** What the page that reviews a game of blocks does. */
@NullMarked
package masume.blocks.presenter.coach;

import org.jspecify.annotations.NullMarked;
