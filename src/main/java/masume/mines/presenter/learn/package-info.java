/** What the learning page does: lessons, puzzles and their editor, and the analyser. */
@NullMarked
package masume.mines.presenter.learn;

import org.jspecify.annotations.NullMarked;
