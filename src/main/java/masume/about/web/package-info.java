/** The page about the site itself. */
@NullMarked
package masume.about.web;

import org.jspecify.annotations.NullMarked;
