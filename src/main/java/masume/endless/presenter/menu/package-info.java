/** The dialogs, and the other players. */
@NullMarked
package masume.endless.presenter.menu;

import org.jspecify.annotations.NullMarked;
