/** The menu script: the dialogs, and the other players over the board. */
@NullMarked
package masume.endless.web.menu;

import org.jspecify.annotations.NullMarked;
