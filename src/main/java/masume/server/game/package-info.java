/** Players' sockets, the limits on them, and the one thread on which every board's referee runs. */
@NullMarked
package masume.server.game;

import org.jspecify.annotations.NullMarked;
