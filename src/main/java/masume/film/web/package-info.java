/** The views of the film's page, the studio and the front page's card: each has a drawn address bar. */
@NullMarked
package masume.film.web;

import org.jspecify.annotations.NullMarked;
