/** The film as a pure function from time to a line of text: frames, scenes and the screenplay. */
@NullMarked
package masume.film;

import org.jspecify.annotations.NullMarked;
