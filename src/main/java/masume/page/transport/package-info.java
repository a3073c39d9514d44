/** Connections that carry text: to a server, another tab or a friend. */
@NullMarked
package masume.page.transport;

import org.jspecify.annotations.NullMarked;
