/** What the falling-block page does. */
@NullMarked
package masume.blocks.presenter;

import org.jspecify.annotations.NullMarked;
