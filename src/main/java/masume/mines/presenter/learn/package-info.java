/** What the learning page does: lessons, puzzles and their editor, the analyser, and the line to the review script. */
@NullMarked
package masume.mines.presenter.learn;

import org.jspecify.annotations.NullMarked;
