/** Lines that carry text: to a server, another tab or a friend, and to a script that the page loads later. */
@NullMarked
package masume.page.line;

import org.jspecify.annotations.NullMarked;
