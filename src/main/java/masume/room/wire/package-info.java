/** How two browsers find each other at the trackers, and the channel between them. */
@NullMarked
package masume.room.wire;

import org.jspecify.annotations.NullMarked;
