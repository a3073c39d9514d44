/** A drill as a figure. */
@NullMarked
package masume.blocks.presenter.figure;

import org.jspecify.annotations.NullMarked;
