/** What lies around the page: its tab, the site's other tabs, a page that embeds it, the clipboard, and a newer deploy. */
@NullMarked
package masume.page.tab;

import org.jspecify.annotations.NullMarked;
