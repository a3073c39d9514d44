/** The interfaces of {@code masume.page} over the browser's own APIs, and the start-up of every page. */
@NullMarked
package masume.browser;

import org.jspecify.annotations.NullMarked;
