/** Puts the endless page together. */
@NullMarked
package masume.endless.presenter;

import org.jspecify.annotations.NullMarked;
