/** The rooms that this browser hosts or has joined, as they are stored. */
@NullMarked
package masume.room.known;

import org.jspecify.annotations.NullMarked;
