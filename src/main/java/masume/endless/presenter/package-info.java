/** What the endless Minesweeper page does. It is a client, and never looks behind its transport. */
@NullMarked
package masume.endless.presenter;

import org.jspecify.annotations.NullMarked;
