/** A WebTorrent tracker, as far as rooms need one: it passes sealed offers and answers, and keeps nothing. */
@NullMarked
package masume.server.tracker;

import org.jspecify.annotations.NullMarked;
