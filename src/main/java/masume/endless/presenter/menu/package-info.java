/** What the menu script does: the dialogs, and the other players. */
@NullMarked
package masume.endless.presenter.menu;

import org.jspecify.annotations.NullMarked;
