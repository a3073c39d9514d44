/** What a player whom nobody trusts may send, on a server and in a room alike. */
@NullMarked
package masume.endless.limits;

import org.jspecify.annotations.NullMarked;
