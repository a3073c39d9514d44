/** What the page of drills does: its menu, playing, stepping through pages, and the editor. */
@NullMarked
package masume.blocks.presenter.drill;

import org.jspecify.annotations.NullMarked;
