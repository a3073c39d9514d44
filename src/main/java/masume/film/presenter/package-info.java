/** What the film's page does. */
@NullMarked
package masume.film.presenter;

import org.jspecify.annotations.NullMarked;
