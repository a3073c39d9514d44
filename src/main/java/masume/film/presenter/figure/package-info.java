/** A film as a figure. */
@NullMarked
package masume.film.presenter.figure;

import org.jspecify.annotations.NullMarked;
