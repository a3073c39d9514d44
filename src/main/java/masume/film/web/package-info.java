/** The film's page: it projects frames into the address bar and a drawn copy of it. */
@NullMarked
package masume.film.web;

import org.jspecify.annotations.NullMarked;
