/** The versus page. */
@NullMarked
package masume.blocks.web.versus;

import org.jspecify.annotations.NullMarked;
