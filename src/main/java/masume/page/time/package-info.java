/** The clock, and ways to wait, to animate and to spread work over frames. */
@NullMarked
package masume.page.time;

import org.jspecify.annotations.NullMarked;
