/** What the about page does: it exports all that the site keeps in this browser, and imports it. */
@NullMarked
package masume.about.presenter;

import org.jspecify.annotations.NullMarked;
