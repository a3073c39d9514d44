/** The JVM program: it serves the site, and referees endless Minesweeper for everyone who visits. */
@NullMarked
package masume.server;

import org.jspecify.annotations.NullMarked;
