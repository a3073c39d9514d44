/** What the versus page does. */
@NullMarked
package masume.blocks.presenter.versus;

import org.jspecify.annotations.NullMarked;
