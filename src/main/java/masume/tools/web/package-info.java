/** The two pages about the site itself: the embed builder, and the about page with export and import. */
@NullMarked
package masume.tools.web;

import org.jspecify.annotations.NullMarked;
