/** Playing and seeking in anything that has a length: a replay, or a film. */
@NullMarked
package masume.page.replay;

import org.jspecify.annotations.NullMarked;
