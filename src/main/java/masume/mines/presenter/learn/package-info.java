/** What the page of puzzles does: its menu, asking and judging, and the editor. */
@NullMarked
package masume.mines.presenter.learn;

import org.jspecify.annotations.NullMarked;
