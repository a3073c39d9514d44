/** Playing on one board: the session with its referee, the view, the score and the goals. */
@NullMarked
package masume.endless.presenter.play;

import org.jspecify.annotations.NullMarked;
