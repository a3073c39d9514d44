/** The endless page: a canvas that is always a referee's client, whether that is in this browser, a friend's, or a server. */
@NullMarked
package masume.endless.web;

import org.jspecify.annotations.NullMarked;
