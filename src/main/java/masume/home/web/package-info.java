/** The front page, which needs nothing beyond what every page has. */
@NullMarked
package masume.home.web;

import org.jspecify.annotations.NullMarked;
