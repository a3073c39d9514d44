/** The versus page, and its room script. */
@NullMarked
package masume.blocks.web.versus;

import org.jspecify.annotations.NullMarked;
