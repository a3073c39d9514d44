/** The site's share of the browser's storage and database, and the settings kept there. */
@NullMarked
package masume.page.storage;

import org.jspecify.annotations.NullMarked;
