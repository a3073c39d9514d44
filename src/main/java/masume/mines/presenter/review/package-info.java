/** What the learning page shows and does in the review of a game. */
@NullMarked
package masume.mines.presenter.review;

import org.jspecify.annotations.NullMarked;
