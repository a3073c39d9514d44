/** A position as a figure, and as a board for a chat. */
@NullMarked
package masume.mines.presenter.figure;

import org.jspecify.annotations.NullMarked;
