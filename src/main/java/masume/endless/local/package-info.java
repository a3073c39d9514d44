/** The referee of a world that lives in this browser, shared between its tabs. */
@NullMarked
package masume.endless.local;

import org.jspecify.annotations.NullMarked;
