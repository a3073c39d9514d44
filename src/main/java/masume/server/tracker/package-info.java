/** A WebTorrent tracker, as far as rooms need one: it passes encrypted offers and answers, and keeps nothing. */
@NullMarked
package masume.server.tracker;

import org.jspecify.annotations.NullMarked;
