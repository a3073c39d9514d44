/** What the film's page, the studio and the front page's card do. */
@NullMarked
package masume.film.presenter;

import org.jspecify.annotations.NullMarked;
