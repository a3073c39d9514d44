/** Visitors' films: the script language, what an address bar can show, and the packed link. */
@NullMarked
package masume.film.script;

import org.jspecify.annotations.NullMarked;
