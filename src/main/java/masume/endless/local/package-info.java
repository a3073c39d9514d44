/** The referee of a world that lives in this browser, for its tabs and for a room's guests. */
@NullMarked
package masume.endless.local;

import org.jspecify.annotations.NullMarked;
