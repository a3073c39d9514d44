/** What a review shows and does. It runs in a script that {@code learn/} loads when a review is opened. */
@NullMarked
package masume.mines.presenter.review;

import org.jspecify.annotations.NullMarked;
