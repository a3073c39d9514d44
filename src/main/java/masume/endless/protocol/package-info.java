/** What a client and a referee say to each other, and a client's copy of the board. */
@NullMarked
package masume.endless.protocol;

import org.jspecify.annotations.NullMarked;
