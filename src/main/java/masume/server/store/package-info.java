/** The server's SQLite database: its folder, its schema, and the boards and players in it. */
@NullMarked
package masume.server.store;

import org.jspecify.annotations.NullMarked;
