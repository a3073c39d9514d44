/** The review script's entry point and its part of the page. */
@NullMarked
package masume.mines.web.review;

import org.jspecify.annotations.NullMarked;
